"""The games that come with Kibitz, one folder each. They are found through entry points, never imported."""
