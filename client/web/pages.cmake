# The pages that the server serves. Each is a folder with index.html, main.js and page.css, and becomes one
# self-contained NAME.html with its own policy and ETag. The game comes first.
#
#   ENGINE  It runs the engine as WebAssembly, and has all of the engine's words.
#   FRAMED  Any site may frame it.
#   ALONE   Not even its own site may.
gemrace_page(gemrace FOLDER . PATHS / /gemrace.html ENGINE)
# Falling Blocks' pieces fall between moves by the engine.
gemrace_page(screen FOLDER screen PATHS /screen ENGINE)
gemrace_page(standings FOLDER framed PATHS /standings FRAMED)
# The moderators' console draws live boards and replays.
gemrace_page(console FOLDER console PATHS /console ENGINE ALONE)
