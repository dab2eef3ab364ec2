"""NetBox's settings: private sockets, and nothing that calls home."""
import os

ALLOWED_HOSTS = ["127.0.0.1"]
SECRET_KEY = os.environ["SECRET_KEY"]
API_TOKEN_PEPPERS = {1: SECRET_KEY}
DATABASES = {"default": {"NAME": "postgres", "USER": "postgres", "HOST": os.environ["CLUSTER"], "PORT": 5432, "CONN_MAX_AGE": 300}}
REDIS = {name: {"URL": f"unix://{os.environ['CLUSTER']}/redis?db={number}"} for number, name in enumerate(["tasks", "caching"])}
ISOLATED_DEPLOYMENT = True
CENSUS_REPORTING_ENABLED = False
COPILOT_ENABLED = False
# The usual dashboard has a news feed.
DEFAULT_DASHBOARD = [{"widget": "extras.ObjectCountsWidget", "title": "Inventory", "width": 4, "height": 3, "config": {"models": ["dcim.cable", "tenancy.tenant"]}}]
