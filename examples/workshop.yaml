objects:
  Crusher:
  Cell: {charge: 80}
