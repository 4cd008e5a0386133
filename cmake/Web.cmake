# Bundles cli/web, and gives the target app.inc and page.inc: a script and a style sheet each.
find_program(BOARDLOG_ESBUILD esbuild)
find_path(BOARDLOG_NODE_MODULES react-dom/package.json PATHS /usr/share/nodejs)

function(boardlog_embed_web target)
  if(PROJECT_IS_TOP_LEVEL AND NOT (BOARDLOG_ESBUILD AND BOARDLOG_NODE_MODULES))
    message(FATAL_ERROR "The pages need esbuild, react and react-dom; scripts/setup installs them")
  endif()
  set(web "${PROJECT_SOURCE_DIR}/cli/web")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/web")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${web}/*")
  foreach(entry app page)
    add_custom_command(
      OUTPUT "${folder}/${entry}.inc" DEPENDS ${sources} VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${BOARDLOG_NODE_MODULES}" "${BOARDLOG_ESBUILD}"
              "${web}/${entry}.tsx" --bundle --minify --target=es2020 --jsx=automatic --log-level=warning
              "--define:process.env.NODE_ENV=\"production\"" "--outdir=${folder}"
      COMMAND "${CMAKE_COMMAND}" "-DBOARDLOG_LITERALS=${folder}/${entry}.inc"
              "-DBOARDLOG_FILES=${folder}/${entry}.js;${folder}/${entry}.css" -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  endforeach()
  add_custom_target(boardlog_web DEPENDS "${folder}/app.inc" "${folder}/page.inc")
  add_dependencies(${target} boardlog_web)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
