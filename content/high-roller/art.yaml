# What the emblems and faces are drawn from. The shapes, and the words that choose them, are in templates/art/.
rules:
  hr-faces:
    title: Faces
    text: A word that is added to every description, for the way that people dress. Another world replaces it.
    values: {dress: fantasy}

tables:
  # A house's name settles what its emblem shows, and this settles the frame.
  hr-emblem-frame:
    title: An Emblem's Frame
    rows:
      tier 1: [on a board, in an iron hoop, in a rope]
      tier 2: [in a milled edge, in an octagon, in a plain ring]
      tier 3: [in a wreath, in a scalloped edge, in a quatrefoil, in a string of beads]
      tier 4: [in a sunburst, in a starry band, on a dial]

# Every page draws by these, so that a house or a person looks the same wherever they are printed.
layouts:
  hr-emblem:
    layout:
      - {emblem: "{{ name }}", design: "{{ emblem | default('') }} {{ hr_faces.dress }}"}

  hr-seal:
    layout:
      - {seal: "", label: "{{ name }}", emblem: "{{ name }}", design: "{{ emblem | default('') }} {{ hr_faces.dress }}"}

  hr-boss-face:
    layout:
      - face: "{{ name }}"
        pronoun: "{{ they | default('') }}"
        about: ["{{ hr_faces.dress }}", "{{ origin | default('') }}", "{{ look | default('') }}"]
        portrait: "{{ portrait | default('') }}"

  # From what the party sees across the room, and not from the role, which may be a disguise.
  hr-patron-face:
    layout:
      - face: "{{ name }}"
        pronoun: "{{ they | default('') }}"
        about: ["{{ hr_faces.dress }}", "{{ notice | default('') }}"]
        portrait: "{{ portrait | default('') }}"
