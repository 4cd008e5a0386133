# Writes files into an include as C++ raw string literals, with commas between.
function(boardlog_write_literals output suffix)
  set(literals "")
  foreach(file IN LISTS ARGN)
    file(READ "${file}" text)
    string(APPEND literals "R\"embedded(${text})embedded\"${suffix},\n")
  endforeach()
  file(WRITE "${output}" "${literals}")
endfunction()

# Does so now. A change to one of the files runs CMake again.
function(boardlog_embed target include_name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  boardlog_write_literals("${folder}/${include_name}.new" "" ${ARGN})
  configure_file("${folder}/${include_name}.new" "${folder}/${include_name}" COPYONLY)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()

# As a script, it does so for files that the build has made.
if(CMAKE_SCRIPT_MODE_FILE)
  # With the suffix, the compiler need not count a bundle's bytes, which are too many for it.
  boardlog_write_literals("${BOARDLOG_LITERALS}" sv ${BOARDLOG_FILES})
endif()
