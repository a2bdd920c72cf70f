"""Tables as people save them: libraries give the cells, and we find the header, columns and numbers."""
