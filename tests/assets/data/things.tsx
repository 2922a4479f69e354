<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="2" tileheight="2" tilecount="4" columns="2">
 <image source="tiles.png" width="4" height="4"/>
 <tile id="0" type="Chest">
  <properties>
   <property name="wood" value="oak"/>
   <property name="coins" type="int" value="2"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="1" width="2" height="1"/>
   <object id="2" x="0" y="0" width="2" height="1"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="2"><polygon points="0,0 2,-2 2,0"/></object></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="200"/></animation>
 </tile>
</tileset>
