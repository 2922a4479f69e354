<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="land.png" width="128" height="112"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="32" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="34" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="35" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="36" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="37" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="38" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="39" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="40" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="41" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="42" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="43" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="44" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="45" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="46" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="47" type="solid">
  <properties>
   <property name="stops_light" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="path_cost" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
</tileset>
