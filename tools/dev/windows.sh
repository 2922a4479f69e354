# shellcheck shell=bash
# The build for Windows, and its check under Wine.
: "${root:?}" "${jobs:?}"

zip_path() { echo "$root/build/windows/packages/$1-$(engine_version)-windows-x86_64.zip"; }

command_windows() {
    local program
    program=$(program_of "${1:-${default_game:?}}")
    [[ $program != example-embed ]] || die 2 "the example embed is for X11 alone"
    configure_shipping windows
    build windows "${program}_package"
}

# Gives this subshell a folder, $work, with a display and a Wine of its own. They go when it ends.
start_wine() {
    work=$(mktemp -d)
    mkfifo "$work/display"
    Xvfb -displayfd 3 -nolisten tcp -noreset -fbdir "$work" -screen 0 1920x1200x24 3>"$work/display" 2>/dev/null &
    server=$!
    # Without those two DLLs it does not fetch Mono and Gecko, and without the programs it leaves the desktop's menus
    # alone and ends at a crash.
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
    trap 'wineserver --kill || true; wineserver --wait; stop "$server"; rm -rf "$work"' EXIT
    read -r display <"$work/display" || die 1 "Xvfb did not start"
    export DISPLAY=:$display
    unset WAYLAND_DISPLAY
    timeout 600 wine wineboot --init >/dev/null 2>&1 || die 1 "Wine did not start"
}

# unpack_zip ZIP prints the program's path, in a folder whose name is in no one code page.
unpack_zip() {
    local folder="$work/wine/drive_c/Zoë's 星 игра"
    mkdir -p "$folder"
    (cd "$folder" && cmake -E tar xf "$1")
    echo "$folder/$(basename "$1" .zip)"/*.exe
}

# check_replay_under_wine PROGRAM
check_replay_under_wine() {
    "$root/build/release/bin/lantern" --headless --script "$root/games/lantern/demo.script" \
        --record "$work/星.replay" --hashes "$work/linux.hashes" --wav "$work/linux.wav" --checksums "$work/linux.sums"
    (cd "$work" && timeout 900 wine "$1" --headless --replay 星.replay --hashes ключи --wav wine.wav --checksums wine.sums)
    cmp "$work/linux.hashes" "$work/ключи"
    cmp "$work/linux.sums" "$work/wine.sums"
    cmp "$work/linux.wav" "$work/wine.wav"
    echo "A replay from Linux gives the same $(wc -l <"$work/ключи") frames and checksums, and the same sound, under Wine."
    (cd "$work" && timeout 900 wine "$1" --headless --replay 星.replay --frames 1200 --sync-test --checksums rolled.sums)
    cmp <(head -n 1200 "$work/linux.sums") "$work/rolled.sums"
    echo "Its first 1,200 ticks pass the sync test there."
}

# check_window_under_wine PROGRAM starts a new game with the keyboard, on a screen that scales by 150%.
check_window_under_wine() {
    local window player picture=$root/build/windows/window.png
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
    wineserver --wait
    timeout 300 wine "$1" --scale 2 &
    player=$!
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Lantern$')
    xdotool mousemove --window "$window" 20 20 windowfocus "$window"
    for _ in {1..30}; do
        xdotool sleep 2 keydown Return sleep 0.2 keyup Return
        if compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/lantern/progress.json"; then break; fi
    done
    compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/lantern/progress.json" >/dev/null ||
        die 1 "Lantern saved nothing in the user's application data"
    xdotool getwindowgeometry "$window" | grep 'Geometry: 960x540' || die 1 "the window is not scaled by 150%"
    sleep 5
    xwdtopnm -quiet "$work/Xvfb_screen0" | pamdepth 255 | pnmtopng >"$picture"
    xdotool key alt+F4
    wait "$player"
    echo "The zip plays in a window, and saves. Its picture is in $picture"
}

check_window_calls_under_wine() {
    local window player log=$work/window.log
    # after_key KEY LINE presses a key in the probe, and waits until it prints a line that matches.
    after_key() {
        xdotool key "$1"
        for _ in {1..200}; do
            if grep -qE "^$2" "$log"; then return; fi
            sleep 0.1
        done
        die 1 "under Wine, the window probe did not print \"$2\", but only: $(<"$log")"
    }
    timeout 300 wine "$root/build/windows/tests/cross/window_probe.exe" >"$log" &
    player=$!
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Window probe$')
    xdotool mousemove --window "$window" 20 20 windowfocus "$window" sleep 1
    after_key n 'display 1920x1200, sizes up to 1920x1200, handle [1-9]'
    after_key a 'area 150 120 500 300'
    after_key s 'area 80 90 640 360'
    xdotool getwindowgeometry "$window" | grep -q 'Geometry: 640x360' || die 1 "the window has not been resized"
    after_key l 'area 640 4[23]. 640 360'
    xdotool mousemove --window "$window" 320 180 key t key i key c key h key v key r sleep 1
    timeout 20 xdotool search --sync --name '^Renamed$' >/dev/null
    after_key m travel
    for _ in {1..10}; do xdotool mousemove_relative 100 0 sleep 0.05; done
    # That is 1,000 pixels, in a window of 640.
    after_key m 'travel (9..|10..)\b'
    after_key x '(1.|2[01]) frames in 60 ticks'
    xdotool key q
    wait "$player"
    echo "The window's calls work under Wine."
}

# The command must do on Windows what it does on Linux, in a folder whose name is in no one code page.
check_command_under_wine() (
    linux=$root/build/release/bin/parlor windows=$root/build/windows/bin/parlor.exe
    cd "$work" || exit
    cp -r "$root/examples/assets" "арт é"
    for file in meadow.tmx crypt.ldtk march.tune lighthouse.obj; do
        diff <("$linux" inspect "арт é/$file") <(wine "$windows" inspect "арт é/$file" | tr -d '\r')
    done
    "$linux" render "арт é/meadow.tmx" -o linux.png
    wine "$windows" render "арт é/meadow.tmx" -o 星.png
    wine "$windows" diff linux.png 星.png
    wine "$windows" check "арт é"
    "$linux" pack "арт é" -o linux.pak
    wine "$windows" pack "арт é" -o 星.pak
    cmp linux.pak 星.pak
    "$root/build/release/tests/toy" --headless --monkey --seed 1 --frames 100000 --record long.replay &>/dev/null || true
    wine "$windows" shrink long.replay -o short.replay -- "$root/build/windows/tests/cross/toy.exe"
    [[ $("$root/build/release/tests/toy" --headless --replay short.replay 2>/dev/null | grep -c pressed) -eq 3 ]] ||
        die 1 "shrink did not find the three presses that matter"
    ! wine "$windows" inspect "no such 星.png" 2>errors || die 1 "the command did not fail for a missing file"
    grep -q "no such 星.png" errors
    echo "The parlor command gives the same results under Wine."
)

# The command for Windows starts a project, which builds against the SDK.
check_starter_under_wine() {
    local game="$work/Zoë's 星 Game"
    (cd "$work" && wine "$root/build/windows/bin/parlor.exe" new "${game##*/}" >/dev/null 2>errors)
    [[ ! -s $work/errors ]] || die 1 "$(<"$work/errors")"
    build_on_sdk windows "$game" "$work"
    ctest --test-dir "$game/build/windows" --output-on-failure --no-tests=error
    timeout 300 wine "$(unpack_zip "$game"/build/windows/packages/*.zip)" --headless --monkey --frames 300
}

# `./dev lint` cannot read these.
lint_for_windows() {
    project_files '*_windows.cpp' | xargs -0 -n 1 -P "$jobs" clang-tidy-19 -p "$root/build/windows" --quiet
}

verify_windows() (
    need engine wine lint
    command_windows lantern
    configure windows -DPARLOR_TESTS=ON
    build windows test-cross toy window_probe parlor_command
    lint_for_windows
    configure release -DPARLOR_TESTS=ON
    build release lantern toy parlor_command

    start_wine
    timeout 900 wine "$root/build/windows/tests/cross/test-cross.exe" --gtest_brief=1
    program=$(unpack_zip "$(zip_path lantern)")
    [[ $(wine "$program" --help) == *--headless* ]] || die 1 "--help printed nothing into a pipe"
    check_replay_under_wine "$program"
    check_window_calls_under_wine
    check_window_under_wine "$program"
    check_command_under_wine
    check_starter_under_wine
)
