"""Fills Superset's empty database, and makes the shop's."""
import json
import os
import sqlite3

from superset.app import create_app

SHOP = os.environ["INSTANCE"] + "/shop.sqlite"
with sqlite3.connect(SHOP) as shop:
    shop.execute("create table orders (region text, product text, amount integer)")
    shop.executemany("insert into orders values (?, ?, ?)", [("North", "Stool", 45), ("North", "Bench", 120), ("South", "Stool", 90), ("West", "Table", 310)])
    shop.execute("create table returns (product text, reason text)")
    shop.execute("insert into returns values ('Stool', 'Scratched')")

with create_app().app_context():
    from superset import db, security_manager
    from superset.connectors.sqla.models import SqlaTable
    from superset.models.annotations import AnnotationLayer
    from superset.models.core import Database
    from superset.models.dashboard import Dashboard
    from superset.models.slice import Slice

    security_manager.sync_role_definitions()
    admin, *_ = [
        security_manager.add_user(name, first, last, f"{name}@example.test", security_manager.find_role(role), "clockwork-demo-1")
        for name, first, last, role in [("admin", "Dana", "Reyes", "Admin"), ("alice", "Alice", "Moreau", "Alpha"),
                                        ("bob", "Bob", "Tanaka", "Alpha"), ("carla", "Carla", "Singh", "Gamma")]
    ]
    database = Database(database_name="Shop", sqlalchemy_uri="sqlite:///" + SHOP, allow_file_upload=True)
    orders = SqlaTable(table_name="orders", schema="main", database=database, owners=[admin])
    db.session.add_all([database, orders, AnnotationLayer(name="Campaigns"), AnnotationLayer(name="Outages")])
    db.session.commit()
    orders.fetch_metadata()
    for name, column in [("Orders by region", "region"), ("Orders by product", "product"), ("Old orders", "region"), ("Old orders 2024", "region")]:
        params = {"viz_type": "table", "datasource": f"{orders.id}__table", "query_mode": "aggregate", "groupby": [column], "metrics": ["count"]}
        db.session.add(Slice(slice_name=name, viz_type="table", datasource_type="table", datasource_id=orders.id, params=json.dumps(params), owners=[admin]))
    for title in ("Sales overview", "Stock levels", "Scratch one", "Scratch two", "Staffing"):
        db.session.add(Dashboard(dashboard_title=title, slug="sales" if title == "Sales overview" else None, owners=[admin]))
    db.session.commit()
