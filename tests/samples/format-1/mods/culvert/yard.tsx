<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard" tilewidth="8" tileheight="8" spacing="1" margin="1" tilecount="4" columns="4" objectalignment="center">
 <tileoffset x="0" y="1"/>
 <image source="yard.png" trans="ff00ff" width="37" height="10"/>
 <tile id="1" type="wall"/>
 <tile id="2"><properties><property name="terrain" value="ladder"/></properties></tile>
 <tile id="3"><properties><property name="floor" type="int" value="1"/></properties></tile>
</tileset>
