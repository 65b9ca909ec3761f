"""The interface. Only `app`, `page` and `screens` import Textual."""
