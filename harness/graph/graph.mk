# `assay graph` runs `dot` for its layered layout.
PACKAGES += graphviz
