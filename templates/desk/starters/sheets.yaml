stranger:  # its id: choose your own
  title: "{{ name }}"
  summary: Whoever comes in next.
  fields:  # each is rolled once
    name: The Stranger at Table [[1d6]]
    age: "[[3d10+15]]"
    drinks: "[[1d4]]"
    secret:
      text: Has followed you for [[2d6]] days.
      audience: gm
  layout:  # or leave it out, for a plain list
    - masthead: "{{ name }}"
    - stats:
        Age: "{{ age }}"
        Drinks so far: "{{ drinks }}"
    - read_aloud: A wet coat, and a quick look away.
    - secret: "{{ secret }}"
