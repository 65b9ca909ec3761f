"""What screens are made of: the page, its frame, forms, fields and lists."""
