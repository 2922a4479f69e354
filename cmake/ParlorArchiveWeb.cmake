# parlor_write_web_app(NAME FOLDER) writes what a browser needs to install a game: its manifest and its icons.
function(parlor_write_web_app name folder)
    parlor_identity_of(${name})
    file(REMOVE_RECURSE "${folder}")
    # A browser installs no game whose icon is small, so the SVG image enlarges it, with crisp pixels.
    set(icons [[{"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}]])
    set(picture [[<rect width="16" height="16" rx="3" fill="#1d2b53"/><path d="M5 4l7 4-7 4z" fill="#ffd866"/>]])
    if(icon_side)
        configure_file("${icon}" "${folder}/icon.png" COPYONLY)
        string(APPEND icons ", {\"src\": \"icon.png\", \"sizes\": \"${icon_side}x${icon_side}\", \"type\": \"image/png\"}")
        file(READ "${icon}" bytes HEX)
        string(REGEX REPLACE "(..)" "%\\1" bytes "${bytes}")
        set(style "")
        if(icon_side LESS 256)
            set(style "image-rendering: pixelated")
        endif()
        set(picture "<image width=\"16\" height=\"16\" style=\"${style}\" href=\"data:image/png,${bytes}\"/>")
    endif()
    file(WRITE "${folder}/icon.svg" "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 16 16\">${picture}</svg>\n")
    parlor_json_text(game_title "${game_title}")
    file(WRITE "${folder}/manifest.json"
         "{\"name\": ${game_title}, \"start_url\": \".\", \"display\": \"fullscreen\", \"background_color\": \"#000000\", "
         "\"theme_color\": \"#000000\", \"icons\": [${icons}]}\n")
endfunction()

# parlor_add_archive(NAME PACK FILES) makes the target NAME_package, for the web: a folder to serve, and its zip.
# PACK and FILES may be empty.
function(parlor_add_archive name pack files)
    parlor_write_web_app(${name} "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_package.work/app")
    parlor_add_archive_target(${name} web "${pack}" "${files}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
                              "-Dstorage_key=$<TARGET_PROPERTY:${name},PARLOR_WEB_STORAGE_KEY>"
                              "-Dbuild=${CMAKE_BINARY_DIR}" "-Demscripten=${EMSCRIPTEN_ROOT_PATH}")
endfunction()

# The rest is the script that the target runs.
if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    return()
endif()
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ParlorFiles.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ParlorIdentity.cmake")

# wasm-opt takes long, so its result is kept.
function(put_optimised wasm)
    if("${wasm}" IS_NEWER_THAN "${work}/game.wasm")
        execute_process(COMMAND "${emscripten}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        set(features bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
        list(TRANSFORM features PREPEND --enable-)
        execute_process(COMMAND "${binaryen}/bin/wasm-opt" -O1 --strip-debug ${features} "${wasm}" -o "${work}/draft.wasm"
                        COMMAND_ERROR_IS_FATAL ANY)
        file(RENAME "${work}/draft.wasm" "${work}/game.wasm")
    endif()
    parlor_put("${work}/game.wasm" "${stage}")
endfunction()

function(put_page)
    set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src")
    parlor_put("${source}/platform/page" "${work}/copy")
    file(RENAME "${work}/copy/page" "${stage}/parlor")
    parlor_put("${source}/remote/page/touch.js" "${stage}/parlor")
    # A game's own file takes the place of any of these.
    foreach(file "${stage}/parlor/index.html" "${work}/app/manifest.json" "${work}/app/icon.svg" "${work}/app/icon.png")
        cmake_path(GET file FILENAME own)
        if(EXISTS "${file}" AND NOT EXISTS "${stage}/${own}")
            file(COPY_FILE "${file}" "${stage}/${own}")
        endif()
    endforeach()
    file(REMOVE "${stage}/parlor/index.html")
endfunction()

# The service worker keeps all that is there by now, but for the notices, other pages, and the files that hosts take as
# their own settings and do not serve.
function(write_service_worker)
    parlor_list_files(paths "${stage}")
    list(FILTER paths EXCLUDE REGEX "^notices/|^_[^/]*$|^web[.]config$|[.]html$")
    list(APPEND paths index.html)
    set(hashes "")
    foreach(path IN LISTS paths)
        file(SHA256 "${stage}/${path}" hash)
        if(path STREQUAL "index.html")
            # Many hosts add a script to each page, so the worker looks for this mark in place of checking the hash.
            file(APPEND "${stage}/${path}" "<meta itemprop=\"version\" content=\"${hash}\">\n")
        endif()
        parlor_json_text(path "${path}")
        string(APPEND hashes "\n    ${path}: \"${hash}\",")
    endforeach()
    string(SHA1 version "${hashes}")
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/platform/worker/service_worker.js" script)
    string(REPLACE "const version = \"\";" "const version = \"${version}\";" script "${script}")
    string(REPLACE "const hashes = {};" "const hashes = {${hashes}\n};" script "${script}")
    file(WRITE "${stage}/service_worker.js" "${script}")
endfunction()

# The page loads what this lists. The names of CMake's targets need no escapes.
function(write_manifest)
    set(sizes "")
    set(hashes "")
    foreach(file game.wasm assets.pak)
        if(EXISTS "${stage}/${file}")
            file(SIZE "${stage}/${file}" size)
            list(APPEND sizes "\"${file}\": ${size}")
            file(SHA256 "${stage}/${file}" hash)
            list(APPEND hashes "\"${file}\": \"${hash}\"")
        endif()
    endforeach()
    list(JOIN sizes ", " sizes)
    list(JOIN hashes ", " hashes)
    file(SHA1 "${stage}/game.js" version)
    file(WRITE "${stage}/game.json" "{\"program\": \"${name}\", \"version\": \"${version}\", "
                                    "\"storageKey\": \"${storage_key}\", \"sizes\": {${sizes}}, \"hashes\": {${hashes}}}\n")
endfunction()

if(NOT configuration MATCHES "Rel")
    message(WARNING "${title} is not a release build, so it may be slow; configure with -DCMAKE_BUILD_TYPE=Release")
endif()
cmake_path(GET program STEM LAST_ONLY name)
cmake_path(REPLACE_EXTENSION program LAST_ONLY .wasm OUTPUT_VARIABLE wasm)
set(folder "${build}/${name}")
if(EXISTS "${folder}" AND NOT EXISTS "${folder}/game.json")
    message(FATAL_ERROR "The page of ${name} cannot go into ${folder}, which the build uses; give the game, or its "
                        "source folder, another name")
endif()
set(stage "${work}/stage")
file(REMOVE_RECURSE "${stage}" "${work}/copy")
file(MAKE_DIRECTORY "${stage}")

put_optimised("${wasm}")
file(COPY_FILE "${program}" "${stage}/game.js")
# An empty folder of assets has no pack.
if(EXISTS "${pack}")
    file(COPY_FILE "${pack}" "${stage}/assets.pak")
endif()
write_manifest()
parlor_put("${engine_notices}" "${stage}")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/notices-readme-web.txt" "${stage}/notices/README.txt")
file(COPY_FILE "${emscripten}/LICENSE" "${stage}/notices/emscripten.txt")
file(COPY_FILE "${emscripten}/system/lib/libc/musl/COPYRIGHT" "${stage}/notices/musl.txt")
file(COPY_FILE "${emscripten}/system/lib/libcxx/LICENSE.TXT" "${stage}/notices/libc++.txt")
foreach(file IN LISTS files)
    parlor_put("${file}" "${stage}")
endforeach()
put_page()
write_service_worker()

# Hosting sites want index.html at the top of the zip. In this locale, it marks its names as UTF-8.
set(ENV{LC_ALL} C.UTF-8)
parlor_list_files(paths "${stage}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf ../archive.zip --format=zip -- ${paths}
                WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY "${build}/packages")
file(RENAME "${work}/archive.zip" "${build}/packages/${title}.zip")
file(REMOVE_RECURSE "${folder}")
file(RENAME "${stage}" "${folder}")
message(STATUS "Made ${folder}, to be served, and ${build}/packages/${title}.zip")
