# A script that writes the page in FOLDER as one file, OUTPUT. CMakeLists.txt has its other variables.
# The server hashes the one <script> and the one <style> for its Content-Security-Policy.
cmake_minimum_required(VERSION 3.22)

function(bundle entry result)
  execute_process(
    COMMAND "${ESBUILD}" "${entry}" --bundle --minify --log-level=warning --legal-comments=none ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/${FOLDER}"
    OUTPUT_VARIABLE text
    OUTPUT_STRIP_TRAILING_WHITESPACE
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "esbuild could not bundle ${entry}: ${status}")
  endif()
  string(TOLOWER "${text}" lower)
  if(lower MATCHES "</?(script|style)[ >]")
    message(FATAL_ERROR "The bundle of ${entry} holds \"${CMAKE_MATCH_0}\", which cannot be inlined in HTML")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Each page sees a generated/ of its own.
get_filename_component(name "${OUTPUT}" NAME_WE)
set(scratch "${GENERATED}/pages/${name}")
set(script_options --format=iife --target=es2020 --loader:.svg=text --loader:.wasm=base64 --charset=utf8
                   "--alias:generated=${scratch}")
file(REMOVE_RECURSE "${scratch}")
file(COPY "${GENERATED}/icons.json" DESTINATION "${scratch}")
if(ENGINE)
  file(COPY "${GENERATED}/gemrace.wasm" DESTINATION "${scratch}")
  set(engine_words --engine)
endif()

# A first bundle, with no catalogue, shows which entries the page can ask for.
file(WRITE "${scratch}/text.json" "{}")
bundle(main.js wordless ${script_options})
file(WRITE "${scratch}/wordless.js" "${wordless}")
execute_process(
  COMMAND "${SELECT}" "${GENERATED}/text.json" "${scratch}/wordless.js" "${scratch}/text.json" ${engine_words}
  COMMAND_ERROR_IS_FATAL ANY)

bundle(main.js SCRIPT ${script_options})
bundle(page.css STYLE --loader:.svg=dataurl)

file(READ "${CMAKE_CURRENT_LIST_DIR}/favicon.svg" ICON)
string(REGEX REPLACE "\n *" "" ICON "${ICON}")
string(REPLACE "\"" "'" ICON "${ICON}")
string(REPLACE "#" "%23" ICON "${ICON}")
string(REPLACE "<" "%3C" ICON "${ICON}")
string(REPLACE ">" "%3E" ICON "${ICON}")
string(REPLACE " " "%20" ICON "${ICON}")

file(READ "${CMAKE_CURRENT_LIST_DIR}/${FOLDER}/index.html" template)
string(CONFIGURE "${template}" page @ONLY)
file(WRITE "${OUTPUT}" "${page}")
