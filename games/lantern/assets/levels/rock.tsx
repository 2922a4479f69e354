<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rock" tilewidth="16" tileheight="16" tilecount="96" columns="12">
 <image source="rock.png" width="192" height="128"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="one_way"/>
 <tile id="74" type="one_way"/>
 <tile id="75" type="one_way"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="solid"/>
 <tile id="82" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Solid" color="#c08457" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="2" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="3" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="6" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="7" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="9" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="11" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="12" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="14" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="15" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="16" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="19" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="20" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="23" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="28" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="40" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="41" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="44" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="71" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="72" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="77" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="85" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
