site_name: Backtracking
theme:
  name: mkdocs
  highlightjs: false
extra_javascript:
  - gridwalk.js
markdown_extensions:
  - smarty
