<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tall" tilewidth="32" tileheight="48" tilecount="3" columns="3">
 <tileoffset x="-8" y="0"/>
 <image source="tall.png" width="96" height="48"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="35" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="35" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="35" width="14" height="12"/>
  </objectgroup>
 </tile>
</tileset>
