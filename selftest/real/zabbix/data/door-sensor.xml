<?xml version="1.0" encoding="UTF-8"?>
<zabbix_export>
  <version>6.0</version>
  <groups><group><uuid>3f1c2a9e5b7d4c1a8e6f0d2b4a6c8e01</uuid><name>Sensors</name></group></groups>
  <hosts><host><host>door-sensor</host><name>door-sensor</name><groups><group><name>Sensors</name></group></groups></host></hosts>
</zabbix_export>
