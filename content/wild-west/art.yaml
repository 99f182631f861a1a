# How the West's emblems and faces differ from High Roller's.
rules:
  ww-faces:
    replaces: hr-faces
    title: Western Faces
    text: People are drawn in stetsons, bowlers and bonnets.
    values: {dress: western}

tables:
  ww-emblem-frame:
    replaces: hr-emblem-frame
    title: An Emblem's Frame
    rows:
      tier 1: [in a rope, on a board, in an iron hoop, on a badge]
      tier 2: [in a milled edge, in an octagon, in a sunburst]
      tier 3: [on a paddlebox, in a wreath, in a scalloped edge, in a string of beads]
