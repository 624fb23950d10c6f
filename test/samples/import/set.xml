<?xml version="1.0"?>
<resultset>
  <row>
    <unit_id>tq020</unit_id>
    <name>Mica &amp; Flint</name>
    <type>character</type>
    <point_values>[55]</point_values>
    <keywords>["Lamplighters"]</keywords>
    <rarity/>
    <unit_range>4</unit_range>
    <targets>1</targets>
    <dial>[{"click_number": 1, "speed_power": "charge", "speed_value": 8, "attack_value": 10, "defense_value": 16, "damage_value": 2}]</dial>
  </row>
</resultset>
