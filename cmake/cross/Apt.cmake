# Gets packages from the archives that this machine's apt uses. It keeps lists of its own, in ${apt_folder}, so it
# needs neither root nor deb-src lines, and changes nothing in the system.

# parlor_cache_folder(OUT NAME) gives that folder of the user's cache.
function(parlor_cache_folder out name)
    set(cache "$ENV{XDG_CACHE_HOME}")
    if(NOT IS_ABSOLUTE "${cache}")
        set(cache "$ENV{HOME}/.cache")
    endif()
    set(${out} "${cache}/parlor/${name}" PARENT_SCOPE)
endfunction()

# Runs apt-get or apt-cache in FOLDER, and sets apt_failed and apt_output.
function(parlor_apt folder program)
    execute_process(
        COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C ${program}
                -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=${apt_folder}/sources"
                -o "Dir::State::lists=${apt_folder}/lists" -o "Dir::Cache=${apt_folder}/cache"
                -o Dir::Cache::pkgcache=pkgcache.bin -o Dir::Cache::srcpkgcache=srcpkgcache.bin
                -o Acquire::Languages=none -o Acquire::Retries=2 ${ARGN}
        WORKING_DIRECTORY "${folder}" RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
    set(apt_failed "${failed}" PARENT_SCOPE)
    set(apt_output "${output}" PARENT_SCOPE)
endfunction()

# Copies the system's sources, with a deb-src for each deb, and fetches their lists. It does so once a run.
function(parlor_apt_update)
    get_property(is_done GLOBAL PROPERTY PARLOR_APT_UPDATED)
    if(is_done)
        return()
    endif()
    execute_process(COMMAND apt-config shell list Dir::Etc::sourcelist/f parts Dir::Etc::sourceparts/d
                    OUTPUT_VARIABLE paths RESULT_VARIABLE failed)
    if(failed OR NOT paths MATCHES "list='([^']*)'.*parts='([^']*)'")
        message(FATAL_ERROR "This build gets its libraries with apt, which this system lacks. Use a prebuilt SDK "
                            "of Parlor, or build in a Debian 12 container.")
    endif()
    file(GLOB files "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}/*.list" "${CMAKE_MATCH_2}/*.sources")

    file(REMOVE_RECURSE "${apt_folder}/sources")
    file(MAKE_DIRECTORY "${apt_folder}/sources" "${apt_folder}/lists/partial" "${apt_folder}/cache")
    # A source's address may hold a password.
    file(CHMOD "${apt_folder}/sources" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    foreach(file IN LISTS files)
        file(READ "${file}" text)
        string(REGEX REPLACE "\n[ \t]*deb([ \t][^\n]*)" "\ndeb\\1\ndeb-src\\1" text "\n${text}")
        string(REGEX REPLACE "\n[Tt]ypes:[^\n]*" "\nTypes: deb deb-src" text "${text}")
        cmake_path(GET file FILENAME name)
        file(WRITE "${apt_folder}/sources/${name}" "${text}")
    endforeach()
    # A third party's archive with no source code fails the update, but need not stop the build.
    parlor_apt("${apt_folder}" apt-get -qq update)
    set_property(GLOBAL PROPERTY PARLOR_APT_UPDATED "after this update:\n${apt_output}.")
endfunction()

# parlor_apt_get(OUT FOLDER Sources|Packages NAME ARGUMENT...) runs apt-get in an emptied FOLDER, on the newest version
# that the archive has the files of. OUT is NAME=VERSION.
function(parlor_apt_get out folder index name)
    parlor_apt_update()
    parlor_apt("${apt_folder}" apt-cache madison ${name})
    string(REGEX MATCHALL "[^\n]+ ${index}\n" versions "${apt_output}")
    list(TRANSFORM versions STRIP)
    string(REPLACE "+" "[+]" pattern "${name}")
    list(FILTER versions INCLUDE REGEX "^${pattern} ")
    list(TRANSFORM versions REPLACE "^[^|]*[|] *([^ |]+).*" "\\1")
    list(REMOVE_DUPLICATES versions)
    list(SORT versions COMPARE NATURAL ORDER DESCENDING)

    get_property(update GLOBAL PROPERTY PARLOR_APT_UPDATED)
    set(apt_output "it is in none of the archives, ${update}")
    foreach(version IN LISTS versions)
        file(REMOVE_RECURSE "${folder}")
        file(MAKE_DIRECTORY "${folder}")
        parlor_apt("${folder}" apt-get -qq ${ARGN} ${name}=${version})
        if(NOT apt_failed)
            set(${out} ${name}=${version} PARENT_SCOPE)
            return()
        endif()
        message(STATUS "apt could not get ${name} ${version}")
    endforeach()
    message(FATAL_ERROR "apt could not get ${name}: ${apt_output}")
endfunction()
