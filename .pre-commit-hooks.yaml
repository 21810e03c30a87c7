# `args` names the files and the contract, as on the command line. docs/check.md has an example.
- id: ntt-gen-check
  name: ntt-gen check
  description: Prove NTT assembly against its contract
  entry: ntt-gen check
  language: python
  pass_filenames: false
  files: '(\.(S|s|sx|i|inc|c|h|toml)|manifest\.json)$'
  # A changed symbolic link changes which code is built.
  types: []
  types_or: [file, symlink]
