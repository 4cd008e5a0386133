# Bundles cli/web, and gives the target app.inc and page.inc: a script and a style sheet each.
# The packages that this needs go into the build folder, while the engine is being compiled.
find_program(BOARDLOG_NPM npm)

function(boardlog_embed_web target)
  if(PROJECT_IS_TOP_LEVEL AND NOT BOARDLOG_NPM)
    message(FATAL_ERROR "The pages need Node.js and npm; scripts/setup installs them")
  endif()
  set(web "${PROJECT_SOURCE_DIR}/cli/web")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/web")
  foreach(file package.json package-lock.json .npmrc tools/bundle.js)
    configure_file("${web}/${file}" "${folder}/${file}" COPYONLY)
  endforeach()
  set(packages "${folder}/node_modules/.package-lock.json")
  add_custom_command(
    OUTPUT "${packages}" DEPENDS "${folder}/package-lock.json" WORKING_DIRECTORY "${folder}" VERBATIM
    COMMAND "${BOARDLOG_NPM}" ci --omit=dev --loglevel=error)
  set(embed "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(
    OUTPUT "${folder}/app.inc" "${folder}/page.inc"
    DEPENDS "${packages}" "${folder}/tools/bundle.js" "${embed}"
    DEPFILE "${folder}/bundle.d" WORKING_DIRECTORY "${folder}" VERBATIM
    COMMAND node tools/bundle.js "${web}"
    COMMAND "${CMAKE_COMMAND}" -DBOARDLOG_LITERALS=app.inc "-DBOARDLOG_FILES=app.js;app.css" -P "${embed}"
    COMMAND "${CMAKE_COMMAND}" -DBOARDLOG_LITERALS=page.inc "-DBOARDLOG_FILES=page.js;page.css" -P "${embed}")
  add_custom_target(boardlog_web DEPENDS "${folder}/app.inc" "${folder}/page.inc")
  add_dependencies(${target} boardlog_web)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
