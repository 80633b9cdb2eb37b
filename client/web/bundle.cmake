# Writes the page as one file:  cmake -DESBUILD=esbuild -DGENERATED=build/generated -DOUTPUT=gemrace.html -P bundle.cmake
# The server hashes the one <script> and the one <style> for its Content-Security-Policy.
cmake_minimum_required(VERSION 3.16)

function(bundle entry result)
  execute_process(
    COMMAND "${ESBUILD}" "${entry}" --bundle --minify --log-level=warning --legal-comments=none ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}"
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

bundle(main.js SCRIPT --format=iife --target=es2020 --loader:.svg=text
       --loader:.wasm=base64 "--alias:generated=${GENERATED}" --charset=utf8)
bundle(page.css STYLE --loader:.svg=dataurl)

file(READ "${CMAKE_CURRENT_LIST_DIR}/favicon.svg" ICON)
string(REGEX REPLACE "\n *" "" ICON "${ICON}")
string(REPLACE "\"" "'" ICON "${ICON}")
string(REPLACE "#" "%23" ICON "${ICON}")
string(REPLACE "<" "%3C" ICON "${ICON}")
string(REPLACE ">" "%3E" ICON "${ICON}")
string(REPLACE " " "%20" ICON "${ICON}")

file(READ "${CMAKE_CURRENT_LIST_DIR}/index.html" template)
string(CONFIGURE "${template}" page @ONLY)
file(WRITE "${OUTPUT}" "${page}")
