<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiled 1.8 reads the classes of objects here; later versions read them in the project file. -->
<objecttypes>
 <objecttype name="deploy" color="#4fd0e0"/>
 <objecttype name="goal" color="#6fd070"/>
 <objecttype name="base" color="#e8c050"/>
 <objecttype name="building" color="#b0b0b0"/>
 <objecttype name="spawn" color="#e04840"/>
 <objecttype name="tank" color="#ff8a30"/>
 <objecttype name="salvage" color="#d8a0ff"/>
 <objecttype name="medkit" color="#ffffff"/>
 <objecttype name="light" color="#fff0a0"/>
 <objecttype name="area" color="#60a0ff"/>
 <objecttype name="civilian" color="#a0f0c0"/>
 <objecttype name="cache" color="#c09040"/>
 <objecttype name="sleepers" color="#a03070"/>
</objecttypes>
