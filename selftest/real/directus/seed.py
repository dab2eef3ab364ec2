"""seed.py FILE: makes a small furniture business in the running Directus, and copies its database to FILE."""
import sqlite3
import sys
from typing import Any

from session import send

Json = dict[str, Any]


def field(name: str, kind: str = "string", interface: str = "input", schema: Json | None = None, **meta: Any) -> Json:
    return {"field": name, "type": kind, "schema": None if kind == "alias" else schema or {}, "meta": {"interface": interface, "width": "half", **meta}}


def choice(name: str, values: str, interface: str = "select-dropdown", **more: Any) -> Json:
    options = {"choices": [{"text": value, "value": value} for value in values.split(",")]}
    return field(name, interface=interface, options=options, display="labels", display_options=options, **more)


def lookup(name: str, **more: Any) -> Json:
    return field(name, "integer", "select-dropdown-m2o", special=["m2o"], display="related-values", display_options={"template": "{{name}}"}, **more)


def money(name: str, **more: Any) -> Json:
    return field(name, "decimal", schema={"numeric_precision": 10, "numeric_scale": 2}, **more)


def date(name: str) -> Json:
    return field(name, "date", "datetime", display="datetime")


def rule(name: str, test: Json, message: str) -> Json:
    return {"validation": {"_and": [{name: test}]}, "validation_message": message}


def collection(name: str, icon: str, title: str, columns: str, *fields: Json, **meta: Any) -> None:
    key = field("id", "integer", schema={"is_primary_key": True, "has_auto_increment": True}, hidden=True)
    send("/collections", {"collection": name, "schema": {}, "fields": [key, *fields], "meta": {"icon": icon, "display_template": title, **meta}})
    names = columns.split()
    send("/presets", {"collection": name, "layout": "tabular", "layout_query": {"tabular": {"fields": names}},
                      "layout_options": {"tabular": {"widths": {name: 190 if index < 2 else 130 for index, name in enumerate(names)}}}})


def relate(many: str, by: str, one: str, on_delete: str = "NO ACTION", **meta: Any) -> None:
    send("/relations", {"collection": many, "field": by, "related_collection": one, "schema": {"on_delete": on_delete}, "meta": meta})


def records(name: str, columns: str, *rows: tuple[Any, ...]) -> None:
    send("/items/" + name, [dict(zip(columns.split(), row)) for row in rows])


collection("customers", "group", "{{name}}", "name email city tier credit_limit",
    field("name", required=True),
    field("email", required=True, **rule("email", {"_regex": r"^\S+@\S+\.\S+$"}, "Enter a valid email address")),
    field("city"), choice("country", "Denmark,France,Ireland,Norway"),
    choice("tier", "Standard,Silver,Gold", "select-radio", width="full"), money("credit_limit"),
    field("on_hold", "boolean", "boolean", {"default_value": False}, special=["cast-boolean"]),
    field("contacts", "json", "list", special=["cast-json"], width="full", options={"template": "{{name}}", "fields": [
        {"field": name, "name": name.title(), "type": "string", "meta": {"field": name, "type": "string", "interface": "input"}} for name in ("name", "phone")]}))
collection("categories", "category", "{{name}}", "name", field("name", required=True))
collection("suppliers", "local_shipping", "{{name}}", "name city", field("name", required=True), field("city"))
collection("products", "chair", "{{name}}", "name category code price stock",
    field("name", required=True), field("code", schema={"is_unique": True}, required=True), lookup("category"),
    money("price", **rule("price", {"_gt": 0}, "The price must be above zero")), field("stock", "integer"),
    field("active", "boolean", "boolean", {"default_value": True}, special=["cast-boolean"]),
    field("tags", "json", "tags", special=["cast-json"], width="full"),
    field("suppliers", "alias", "list-m2m", special=["m2m"], width="full", options={"template": "{{supplier.name}}"}),
    field("description", "text", "input-rich-text-html", width="full"))
collection("product_suppliers", "link", "{{id}}", "id", field("product", "integer", hidden=True), field("supplier", "integer", hidden=True), hidden=True)
collection("orders", "receipt_long", "{{number}}", "number customer status order_date amount_paid",
    field("number", schema={"is_unique": True}, required=True), choice("status", "Draft,Confirmed,Shipped,Cancelled", schema={"default_value": "Draft"}),
    lookup("customer", required=True), money("amount_paid", readonly=True), date("order_date"), date("delivery_date"),
    field("lines", "alias", "list-o2m", special=["o2m"], width="full", options={"layout": "table", "fields": ["product.name", "quantity", "unit_price"], "enableSelect": False}),
    field("notes", "text", "input-multiline", width="full"))
collection("order_lines", "list", "{{product.name}}", "order product quantity unit_price",
    field("order", "integer", hidden=True), lookup("product", required=True, width="full"),
    field("quantity", "integer", required=True, **rule("quantity", {"_gte": 1}, "The quantity must be at least 1")), money("unit_price"), hidden=True)
# A list remembers its search and its filter, so the scenarios that set them have these two to themselves.
collection("invoices", "payments", "{{number}}", "number payer amount", field("number"), field("payer"), money("amount"), field("reference"))
collection("returns", "undo", "{{number}}", "number reason status", field("number"), field("reason"), choice("status", "Open,Refunded"))
relate("products", "category", "categories")
relate("product_suppliers", "product", "products", "CASCADE", one_field="suppliers", junction_field="supplier", one_deselect_action="delete")
relate("product_suppliers", "supplier", "suppliers", "CASCADE", junction_field="product")
relate("orders", "customer", "customers")
relate("order_lines", "order", "orders", "CASCADE", one_field="lines", one_deselect_action="delete")
relate("order_lines", "product", "products")

records("customers", "name email city country tier credit_limit",
    ("Alder Hotels", "buy@alder.example", "Cork", "Ireland", "Gold", 9000), ("Birch Cafe", "hello@birch.example", "Vejle", "Denmark", "Standard", 1500),
    ("Birch Cafe North", "north@birch.example", "Aalborg", "Denmark", "Standard", 800), ("Cedar School", "office@cedar.example", "Lyon", "France", "Silver", 4000))
records("categories", "name", ("Seating",), ("Tables",), ("Lighting",))
records("suppliers", "name city", ("Vejle Works", "Vejle"), ("Lumen Trading", "Lille"), ("Fjord Timber", "Bergen"), ("Old Mill", "Sligo"), ("Old Forge", "Ennis"))
records("products", "name code category price stock",
    ("Oak chair", "CH-1", 1, 120, 40), ("Oak chair XL", "CH-2", 1, 150, 12), ("Side table", "TB-1", 2, 85.5, 3),
    ("Dining table", "TB-2", 2, 640, 5), ("Desk lamp", "LP-1", 3, 45, 60), ("Floor lamp", "LP-2", 3, 99, 8))
records("orders", "number customer status order_date amount_paid",
    ("SO-1001", 1, "Confirmed", "2026-03-02", 250), ("SO-1002", 2, "Draft", "2026-03-05", 0), ("SO-1003", 4, "Draft", "2026-03-09", 0),
    ("SO-1004", 3, "Confirmed", "2026-03-11", 90), ("SO-1005", 1, "Confirmed", "2026-03-12", 640), ("SO-1006", 4, "Shipped", "2026-02-20", 198))
records("order_lines", "order product quantity unit_price",
    (1, 1, 4, 120), (1, 3, 2, 85.5), (1, 5, 1, 45), (2, 1, 6, 120), (2, 2, 2, 150), (2, 5, 3, 45), (3, 4, 1, 640), (4, 5, 2, 45), (5, 4, 1, 640), (6, 6, 2, 99))
records("invoices", "number payer amount", ("INV-1", "Alder Hotels", 696), ("INV-2", "Cedar School", 198), ("INV-3", "Alder Hotels", 640.5))
records("returns", "number reason status", ("RT-1", "Scratched top", "Open"), ("RT-2", "Wrong colour", "Open"), ("RT-3", "Scratched leg", "Refunded"))
send("/users/me", {"first_name": "Ada", "last_name": "Lind"}, "PATCH")

db = sqlite3.connect("data.sqlite", isolation_level=None)
# Named here, since naming an owner through the application reports it to the makers.
db.execute("update directus_settings set project_name='Larch Furniture', project_owner='ada@example.com'")
db.execute("vacuum into ?", [sys.argv[1]])
