"""Only `python -m recursee`. The command line is the product: there is no API."""
