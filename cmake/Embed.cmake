# Writes files into an include as C++ raw string literals, with commas between. A change to one of
# the files runs CMake again.
function(boardlog_embed target include_name)
  set(literals "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(APPEND literals "R\"embedded(${text})embedded\",\n")
  endforeach()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  file(WRITE "${folder}/${include_name}.new" "${literals}")
  configure_file("${folder}/${include_name}.new" "${folder}/${include_name}" COPYONLY)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
