"""Made-up records of a small firm's network."""
from typing import Any

from circuits.models import Circuit, CircuitType, Provider
from dcim.models import Device, DeviceRole, DeviceType, InterfaceTemplate, Manufacturer, Rack, Region, Site
from django.utils.text import slugify
from extras.models import Tag
from ipam.models import VLAN, IPAddress, Prefix
from tenancy.models import Contact, ContactRole, Tenant
from users.models import User
from virtualization.models import Cluster, ClusterType, VirtualMachine


def add(model: Any, /, **fields: Any) -> Any:
    record = model(**fields)
    if hasattr(record, "slug"):
        record.slug = slugify(fields.get("name") or fields["model"])
    record.save()
    record.refresh_from_db()
    return record


User.objects.create(username="admin", is_superuser=True)
north, south = (add(Region, name=name) for name in ("North", "South"))
finance, retail = (add(Tenant, name=name) for name in ("Finance", "Retail"))
for name in ("Audited", "Critical", "Leased"):
    add(Tag, name=name)
seaholm = add(Site, name="Seaholm", region=north)
oakhurst = add(Site, name="Oakhurst", region=south)
rack = add(Rack, name="Rack A1", site=seaholm, u_height=12)
add(Rack, name="Rack A2", site=seaholm, u_height=12)
add(Rack, name="Rack B1", site=oakhurst, u_height=12)
maker = add(Manufacturer, name="Pinion")
model = add(DeviceType, manufacturer=maker, model="PX-200")
for name in ("eth0", "eth1"):
    add(InterfaceTemplate, device_type=model, name=name, type="1000base-t")
switch, router = (add(DeviceRole, name=name) for name in ("Switch", "Router"))
for position, name in enumerate(("sea-sw1", "sea-sw2", "sea-sw3"), 1):
    add(Device, name=name, site=seaholm, rack=rack, position=position, face="front", device_type=model, role=switch)
for name, role, status in (("oak-rt1", router, "active"), ("oak-rt2", router, "offline"), ("oak-sw1", switch, "offline")):
    add(Device, name=name, site=oakhurst, device_type=model, role=role, status=status)
for vid, name in ((10, "Office"), (20, "Tills"), (30, "Guests"), (40, "Cameras")):
    add(VLAN, vid=vid, name=name)
add(Prefix, prefix="192.0.2.0/24", description="Office network")
add(Prefix, prefix="198.51.100.0/24", description="Shop network")
add(IPAddress, address="192.0.2.1/24", dns_name="gateway.example.test")
provider = add(Provider, name="Braga Telecom")
add(Provider, name="Vejle Fibre")
line = add(CircuitType, name="Internet")
for cid in ("BT-1001", "BT-1002", "BT-1003"):
    add(Circuit, cid=cid, provider=provider, type=line)
for name in ("Edda Marlowe", "Orla Finch"):
    add(Contact, name=name)
for name in ("Billing", "Emergency"):
    add(ContactRole, name=name)
cluster = add(Cluster, name="Main cluster", type=add(ClusterType, name="Hypervisor"))
add(VirtualMachine, name="ledger", cluster=cluster, vcpus=2, memory=4000)
