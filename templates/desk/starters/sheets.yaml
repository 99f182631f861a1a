stranger:                     # its id, which nothing else may have
  title: "{{ name }}"
  summary: Whoever comes in next.
  fields:                     # each is rolled once; {roll: some-table} draws from a table
    name: The Stranger at Table [[1d6]]
    age: "[[3d10+15]]"
    drinks: "[[1d4]]"
    secret: {text: "Has been following the party for [[2d6]] days.", audience: gm}
  layout:                     # leave this out, and the fields print in order
    - masthead: "{{ name }}"
    - stats: {Age: "{{ age }}", Drinks so far: "{{ drinks }}"}
    - read_aloud: Someone in a wet coat looks up as you come in, and quickly looks down again.
    - secret: "{{ secret }}"
