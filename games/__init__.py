"""The games that ship with cardtable, a folder each."""
