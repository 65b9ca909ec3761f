"""The themes that ship with cardtable, a TOML file each."""
