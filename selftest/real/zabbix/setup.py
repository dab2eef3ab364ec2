"""setup.py PORT: adds the scenarios' records through Zabbix's API, and saves a session at $STORAGE_STATE."""
import http.cookiejar
import json
import os
import sys
import time
import urllib.parse
import urllib.request
from typing import Any

BASE = f"http://127.0.0.1:{sys.argv[1]}/"
# Every new Zabbix database has this account.
USER, PASSWORD = "Admin", "zabbix"
jar = http.cookiejar.CookieJar()
web = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(jar))


def call(method: str, token: str | None, **params: Any) -> Any:
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params, "auth": token}).encode()
    answer = json.load(web.open(urllib.request.Request(BASE + "api_jsonrpc.php", body, {"Content-Type": "application/json-rpc"})))
    if "error" in answer:
        sys.exit(f"{method}: {answer['error']}")
    return answer["result"]


for _ in range(100):
    try:
        token = call("user.login", None, username=USER, password=PASSWORD)
        break
    except OSError:
        time.sleep(0.3)
else:
    sys.exit("Zabbix did not start")
groups = {name: call("hostgroup.create", token, name=name)["groupids"][0] for name in ("Shop floor", "Shop tills", "Warehouse")}
for name in ("till-01", "till-02", "till-03", "till-old", "scanner-01", "scanner-02", "printer-01"):
    call("host.create", token, host=name, groups=[{"groupid": groups["Shop tills" if name.startswith("till") else "Warehouse"]}])
for name in ("Label printer", "Barcode scanner"):
    call("template.create", token, host=name, groups=[{"groupid": groups["Shop floor"]}])
web.open(BASE + "index.php", urllib.parse.urlencode({"name": USER, "password": PASSWORD, "enter": "Sign in"}).encode()).read()
if "zbx_session" not in [cookie.name for cookie in jar]:
    sys.exit("could not sign in")
if state := os.environ.get("STORAGE_STATE"):
    cookies = [dict(name=c.name, value=c.value, domain="127.0.0.1", path="/", expires=-1, httpOnly=True, secure=False, sameSite="Lax") for c in jar]
    os.makedirs(os.path.dirname(state), exist_ok=True)
    with open(os.open(state, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump({"cookies": cookies, "origins": []}, file)
