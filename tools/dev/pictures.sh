# shellcheck shell=bash
# The pictures of the manual. Each is the last frame of a short scripted play.
# Those with a join code differ each time, as its key does.
: "${root:?}"

# play_for TICKS [SCRIPT LINE...] runs ${game[@]} headless, and prints its last frame.
play_for() {
    printf '%s\n' "${@:2}" >"$scratch/script"
    "${game[@]}" --headless --script "$scratch/script" --frames "$1" --capture "$scratch/frame.png" >&2
    pngtopnm -mix -background black "$scratch/frame.png"
}

# scribble TICKS prints a script that drags the mouse in loops across the canvas, for so long.
scribble() {
    LC_ALL=C awk -v ticks="$1" 'BEGIN {
        for (tick = 0; tick < ticks; ++tick) {
            along = tick / ticks
            printf "%d pointer %.1f %.1f\n", tick, 45 + 230 * along + 32 * sin(25 * along), 95 + 45 * cos(25 * along)
            print tick, "click"
        }
    }'
}

# Ends those processes, one after another.
stop() {
    local id
    for id in "$@"; do
        kill "$id" || continue
        wait "$id" || true
    done
}

# on_screen TITLE WIDTH HEIGHT [XDOTOOL COMMAND...] runs ${game[@]} on a display of its own, for what a frame cannot
# show. It waits for the window of that title, lets any script play, and prints the screen.
on_screen() (
    folder=$(mktemp -d -p "$scratch")
    mkfifo "$folder/number"
    Xvfb -displayfd 3 -nolisten tcp -noreset -nocursor -fbdir "$folder" -screen 0 "$2x$3x24" 3>"$folder/number" >&2 &
    server=$!
    trap 'stop ${player:-} "$server"' EXIT
    read -r number <"$folder/number" || die 1 "Xvfb did not start"
    there=(env "DISPLAY=:$number" SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0)
    "${there[@]}" "${game[@]}" --mute --no-flight-recorder >&2 &
    player=$!
    "${there[@]}" timeout 60 xdotool search --sync --onlyvisible --name "^$1\$" "${@:4}" sleep 6 >&2
    xwdtopnm -quiet "$folder/Xvfb_screen0" | pamdepth 255
)

# play_online TICKS HOST_SCRIPT GUEST_SCRIPT runs ${game[@]} twice, in one match on loopback, and prints the last frames
# of the host and the guest side by side.
play_online() (
    cd "$(mktemp -d -p "$scratch")" || exit
    echo "$2" >host.script
    echo "$3" >guest.script
    game+=(--headless --frames "$1")
    "${game[@]}" --host --listen 127.0.0.1:0 --players 2 --script host.script --capture host.png | {
        read -r _ link
        "${game[@]}" --join "$link" --script guest.script --capture guest.png >&2
    }
    pngtopnm -mix -background black guest.png | pnmpad -white -left 8 >guest.ppm
    pngtopnm -mix -background black host.png | pamcat -leftright - guest.ppm
)

program_shown_in() {
    case $1 in
    inspector | profiler) echo lantern ;;
    online) echo topple ;;
    how-to-*) echo "$1" ;;
    *) program_of "$1" ;;
    esac
}

# Prints the picture of a game or an example, as PPM.
take_picture() {
    local demo game=("$root/build/release/bin/$(program_shown_in "$1")")
    case $1 in
    keep) play_for 820 "$(<"$root/games/keep/demo.script")" ;;
    rocks) play_for 814 "$(<"$root/games/rocks/demo.script")" ;;
    snake) play_for 150 "$(<"$root/games/snake/demo.script")" '100 key t' ;;
    topple) play_for 1572 "$(<"$root/games/topple/demo.script")" ;;
    aseprite) play_for 58 '0 hold right 36' '45 press action' '45 down down' ;;
    atlas) play_for 26 '0 down right' ;;
    bodies)
        game+=(--resolution 640x360)
        play_for 330 '200 hold right 70'
        ;;
    camera) play_for 60 '0 axis move 1 0.5' ;;
    controls) play_for 50 '5 press down' '10 press down' '20 press confirm' ;;
    embed) on_screen Host 640 400 ;;
    horde) play_for 700 '640 hold left 30' '685 press action' | pamscale -width 480 ;;
    how-to-hd-action)
        game+=(--resolution 960x540)
        play_for 225 '0 down action' '0 hold right 200' '200 down down'
        ;;
    how-to-online-game) play_online 150 '0 hold right 115' $'0 hold right 50\n0 hold down 30' ;;
    how-to-physics-game) play_for 76 '20 press action' ;;
    how-to-platformer) play_for 96 '2 hold right 24' '26 hold action 40' '75 down right' '80 down action' ;;
    inspector | profiler)
        game+=(--scale 4 --script "$root/games/lantern/demo.script" --parlor-dev "$(mktemp -d -p "$scratch")")
        if [[ $1 == profiler ]]; then
            on_screen Lantern 1280 720 windowfocus key F3 sleep 3
        else
            on_screen Lantern 1280 720 windowfocus sleep 3.4 key F2 F5 sleep 0.5 mousemove 250 43 click 1 sleep 0.5 \
                key h e r o Escape sleep 0.5 mousemove 100 70 click 1 sleep 0.5 mousemove 250 43 click 1 sleep 0.5 \
                key BackSpace BackSpace BackSpace BackSpace Escape
        fi
        ;;
    inventory) play_for 60 '2 press down' '4 press right' '6 press right' ;;
    joints)
        game+=(--resolution 640x360)
        play_for 95 '20 hold right 75'
        ;;
    ldtk) play_for 30 '0 down right' ;;
    loading) play_for 2 ;;
    online)
        game+=(--resolution 480x270)
        demo=$(sed 's/key enter/press confirm/' "$root/games/topple/demo.script")
        play_online 1572 "$demo" "$(sed -e '/confirm/c 90 press trick' -e 's/hold left/hold right/' <<<"$demo")"
        ;;
    paint) play_for 400 "$(scribble 400)" ;;
    particles) play_for 200 '90 press action' '110 press action' '130 press action' ;;
    phones | quiz)
        game+=(--bind 127.0.0.1 --port 0)
        play_for 40 '0 axis move 0 -1' '0 p2 axis move 1 0.4' '0 p3 axis move -0.6 1' '10 p2 down action'
        ;;
    rewind) play_for 330 '100 hold right 20' '200 hold rewind 60' ;;
    shaders) play_for 88 ;;
    split_screen) play_for 40 '0 hold up 15' '0 p2 hold down 15' ;;
    sprites) play_for 30 '0 down right' ;;
    walker | tiles | tiled) play_for 100 '0 down right' '80 press action' ;;
    terrain) play_for 45 '0 down up' ;;
    windows)
        scribble 240 >"$scratch/script"
        game+=(--scale 2 --script "$scratch/script")
        on_screen Palette 680 480 windowmove 100 400 search --name '^Drawing$' windowmove 20 20
        ;;
    *) play_for 120 ;;
    esac
}

# Prints the README's animation: three moments of Lantern's demo.
film_lantern() {
    local span spans=(1395-1505 6005-6125 12950-13066)
    for span in "${spans[@]}"; do
        "$root/build/release/bin/lantern" --headless --script "$root/games/lantern/demo.script" \
            --gif "$scratch/$span.gif" --gif-from "${span%-*}" --frames "${span#*-}" >&2
    done
    (cd "$scratch" && gifsicle --no-warnings --optimize=3 --lossy=20 --loopcount=forever "${spans[@]/%/.gif}")
}

command_pictures() (
    names=("$@")
    if [[ $# -eq 0 ]]; then
        mapfile -t names < <(sed -nE 's|.*src="pictures/(\w+)\.\w+".*|\1|p' "$root/docs/gallery.md")
        names+=(inspector profiler online)
        for name in "$root"/docs/how-to/*.md; do names+=("how-to-$(basename "$name" .md)"); done
    fi
    programs=()
    for name in "${names[@]}"; do programs+=("$(program_shown_in "$name")"); done
    need engine tests pictures
    configure release -DPARLOR_TESTS=ON
    build release "${programs[@]}"

    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    for name in "${names[@]}"; do
        if [[ $name == lantern ]]; then
            film_lantern >"$scratch/film" && mv "$scratch/film" "$root/docs/pictures/lantern.gif"
            continue
        fi
        take_picture "$name" >"$scratch/picture.ppm"
        # At 640 pixels or more, they stay sharp on a fine screen.
        read -r width _ < <(pamfile -size "$scratch/picture.ppm")
        pamenlarge "$(((640 + width - 1) / width))" "$scratch/picture.ppm" | pnmtopng -compression 9 >"$scratch/picture.png"
        mv "$scratch/picture.png" "$root/docs/pictures/$name.png"
    done
)
