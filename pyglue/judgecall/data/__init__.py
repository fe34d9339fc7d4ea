"""The Oracle text, rulings and Comprehensive Rules that `judgecall data update` brings."""
