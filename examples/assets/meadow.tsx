<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="meadow.png" width="128" height="48"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="solid"/>
 <tile id="8" type="one_way"/>
 <tile id="9" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="12" width="13" height="4"/>
  </objectgroup>
 </tile>
 <tile id="12" type="water">
  <animation>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
   <frame tileid="15" duration="160"/>
  </animation>
 </tile>
 <tile id="16" type="Chest">
  <properties>
   <property name="coins" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="17" type="OpenChest"/>
 <tile id="18" type="Coin">
  <animation>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="19" duration="130"/>
  </animation>
 </tile>
</tileset>
