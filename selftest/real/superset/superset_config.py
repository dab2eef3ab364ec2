"""INSTANCE is the folder with Superset's own database and the shop's."""
import os

SECRET_KEY = os.environ["SECRET_KEY"]
SQLALCHEMY_DATABASE_URI = f"sqlite:///{os.environ['INSTANCE']}/superset.sqlite?check_same_thread=false&timeout=30"
# The shop's data is a SQLite file too.
PREVENT_UNSAFE_DB_CONNECTIONS = False
RATELIMIT_ENABLED = False
COMPRESS_REGISTER = False
# The browser may fetch nothing from elsewhere.
TALISMAN_CONFIG = {
    "content_security_policy": {"default-src": ["'self'", "'unsafe-inline'", "'unsafe-eval'", "data:", "blob:"]},
    "force_https": False,
    "session_cookie_secure": False,
}
THEME_DARK = None
