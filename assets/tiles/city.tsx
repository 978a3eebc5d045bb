<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="PlagueStorm city" tilewidth="48" tileheight="48" tilecount="1260" columns="28">
 <image source="city.png" width="1344" height="2160" />
 <tile id="0">
  <properties>
   <property name="ground" value="asphalt" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="pavement" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="concrete" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="cobbles" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="boards" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="tiles" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="ground" value="flagstones" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="ground" value="plates" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="ground" value="roof" />
   <property name="floor" type="int" value="1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="ground" value="high_roof" />
   <property name="floor" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="ground" value="water" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="ground" value="ballast" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="piece" value="brick_ew" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="piece" value="brick_ns" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="piece" value="brick_post" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="piece" value="brick_n" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" value="brick_e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="piece" value="brick_ne" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="piece" value="brick_s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="piece" value="brick_es" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="piece" value="brick_nes" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="piece" value="brick_w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="piece" value="brick_nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="piece" value="brick_new" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="piece" value="brick_sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="piece" value="brick_nsw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="piece" value="brick_esw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="piece" value="brick_nesw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="44" probability="0">
  <properties>
   <property name="piece" value="brick_window_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="45" probability="0">
  <properties>
   <property name="piece" value="brick_window_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="46" probability="0">
  <properties>
   <property name="piece" value="brick_boarded_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="47" probability="0">
  <properties>
   <property name="piece" value="brick_boarded_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="48" probability="0">
  <properties>
   <property name="piece" value="brick_door_ew" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="49" probability="0">
  <properties>
   <property name="piece" value="brick_door_ns" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="50" probability="0">
  <properties>
   <property name="piece" value="brick_breach_ew" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="51" probability="0">
  <properties>
   <property name="piece" value="brick_breach_ns" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="piece" value="stone_ew" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="piece" value="stone_ns" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="piece" value="stone_post" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="piece" value="stone_n" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="piece" value="stone_e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="piece" value="stone_ne" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="piece" value="stone_s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="piece" value="stone_es" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="piece" value="stone_nes" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="piece" value="stone_w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="piece" value="stone_nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="piece" value="stone_new" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="piece" value="stone_sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="piece" value="stone_nsw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="piece" value="stone_esw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="piece" value="stone_nesw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="68" probability="0">
  <properties>
   <property name="piece" value="stone_window_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="69" probability="0">
  <properties>
   <property name="piece" value="stone_window_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="70" probability="0">
  <properties>
   <property name="piece" value="stone_boarded_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="71" probability="0">
  <properties>
   <property name="piece" value="stone_boarded_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="72" probability="0">
  <properties>
   <property name="piece" value="stone_door_ew" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="73" probability="0">
  <properties>
   <property name="piece" value="stone_door_ns" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="74" probability="0">
  <properties>
   <property name="piece" value="stone_breach_ew" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="75" probability="0">
  <properties>
   <property name="piece" value="stone_breach_ns" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="piece" value="concrete_ew" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="piece" value="concrete_ns" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="piece" value="concrete_post" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="piece" value="concrete_n" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="piece" value="concrete_e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="piece" value="concrete_ne" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="piece" value="concrete_s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="piece" value="concrete_es" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="piece" value="concrete_nes" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="piece" value="concrete_w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="piece" value="concrete_nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="piece" value="concrete_new" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="piece" value="concrete_sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="piece" value="concrete_nsw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="piece" value="concrete_esw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="piece" value="concrete_nesw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="92" probability="0">
  <properties>
   <property name="piece" value="concrete_window_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="93" probability="0">
  <properties>
   <property name="piece" value="concrete_window_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="94" probability="0">
  <properties>
   <property name="piece" value="concrete_boarded_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="95" probability="0">
  <properties>
   <property name="piece" value="concrete_boarded_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="96" probability="0">
  <properties>
   <property name="piece" value="concrete_door_ew" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="97" probability="0">
  <properties>
   <property name="piece" value="concrete_door_ns" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="98" probability="0">
  <properties>
   <property name="piece" value="concrete_breach_ew" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="99" probability="0">
  <properties>
   <property name="piece" value="concrete_breach_ns" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="piece" value="sandbags_post" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="piece" value="sandbags_n" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="piece" value="sandbags_e" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="piece" value="sandbags_ne" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="piece" value="sandbags_s" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="piece" value="sandbags_ns" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="piece" value="sandbags_es" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="piece" value="sandbags_nes" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="piece" value="sandbags_w" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="piece" value="sandbags_nw" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="piece" value="sandbags_ew" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="piece" value="sandbags_new" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="piece" value="sandbags_sw" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="piece" value="sandbags_nsw" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="piece" value="sandbags_esw" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="piece" value="sandbags_nesw" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="piece" value="fence_post" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="piece" value="fence_n" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="piece" value="fence_e" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="piece" value="fence_ne" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="piece" value="fence_s" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="piece" value="fence_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="piece" value="fence_es" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="piece" value="fence_nes" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="piece" value="fence_w" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="piece" value="fence_nw" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="piece" value="fence_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="piece" value="fence_new" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="piece" value="fence_sw" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="piece" value="fence_nsw" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="piece" value="fence_esw" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="piece" value="fence_nesw" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="piece" value="gate_ew" />
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="piece" value="gate_ns" />
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="piece" value="barrier_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="piece" value="barrier_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="piece" value="barrier_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="piece" value="rubble_brick" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="piece" value="heap_brick" />
   <property name="part" value="0,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="piece" value="heap_brick" />
   <property name="part" value="1,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="piece" value="rubble_stone" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="piece" value="heap_stone" />
   <property name="part" value="0,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="piece" value="heap_stone" />
   <property name="part" value="1,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="piece" value="kerb_n" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="piece" value="kerb_e" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="piece" value="kerb_s" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="piece" value="kerb_w" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="piece" value="line_n" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="piece" value="line_e" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="piece" value="line_s" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="piece" value="line_w" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="piece" value="dash_ew" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="piece" value="dash_ns" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="piece" value="crossing_ew" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="piece" value="crossing_ew" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="piece" value="crossing_ns" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="piece" value="hazard_ew" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="piece" value="hazard_ns" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="piece" value="runner_ew" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="piece" value="runner_ns" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="piece" value="runner_ns" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="piece" value="barrier_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="piece" value="grit" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="piece" value="heap_brick" />
   <property name="part" value="0,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="piece" value="heap_brick" />
   <property name="part" value="1,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="piece" value="paper" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="piece" value="heap_stone" />
   <property name="part" value="0,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="piece" value="heap_stone" />
   <property name="part" value="1,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="piece" value="rug" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="piece" value="rug" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="piece" value="rug" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="piece" value="crossing_ns" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="piece" value="runner_ew" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="piece" value="weeds" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="piece" value="glass" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="piece" value="casings" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="piece" value="tent" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="piece" value="dirt_patch" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="piece" value="manhole" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="piece" value="drain" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="piece" value="blood" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="piece" value="blood" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="piece" value="rug" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="piece" value="rug" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="piece" value="rug" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,0" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,0" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,0" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,0" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,0" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,0" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="piece" value="body" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="piece" value="body" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="piece" value="puddle" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="piece" value="puddle" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="piece" value="oil" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="piece" value="oil" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="piece" value="desk" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="piece" value="blood" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="piece" value="blood" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="3,0" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="piece" value="aid_cross" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,1" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,1" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,1" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,1" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,1" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,1" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="piece" value="body" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="piece" value="body" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="piece" value="puddle" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="piece" value="puddle" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="piece" value="oil" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="piece" value="oil" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="piece" value="chair" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="piece" value="blood_trail" />
   <property name="part" value="3,1" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,2" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,2" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,2" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,2" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,2" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,2" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="piece" value="column" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="piece" value="cracks" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="3,0" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="4,0" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="5,0" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,3" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,3" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,3" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,3" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,3" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,3" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,3" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,3" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,3" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="piece" value="bed_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="piece" value="altar" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="piece" value="altar" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="piece" value="table_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="3,1" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="4,1" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="5,1" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="piece" value="scorch" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,4" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,4" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,4" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,4" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,4" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,4" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,4" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,4" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,4" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="piece" value="crater" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="piece" value="bed_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="piece" value="bed_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="piece" value="bed_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="piece" value="table_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="3,2" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="4,2" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="piece" value="skid" />
   <property name="part" value="5,2" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="piece" value="table_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="piece" value="table_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="piece" value="sofa_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,5" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,5" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,5" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,5" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,5" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,5" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,5" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,5" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,5" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="3,0" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="4,0" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="5,0" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="piece" value="shelves_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="piece" value="sofa_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="piece" value="sofa_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="piece" value="shelves_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="piece" value="shelves_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="piece" value="counter_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="piece" value="counter_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="piece" value="counter_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="piece" value="pew_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="piece" value="pew_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="piece" value="pew_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="piece" value="crate" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="piece" value="sofa_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,6" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,6" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,6" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,6" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,6" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,6" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,6" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,6" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,6" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="3,1" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="4,1" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="5,1" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="piece" value="shelves_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="piece" value="ammo_crate" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="piece" value="barrels" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="piece" value="brazier" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="piece" value="tyres" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="piece" value="pump" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="piece" value="pipes_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="piece" value="counter_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="piece" value="generator" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="piece" value="generator" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="piece" value="pew_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,7" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,7" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,7" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,7" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,7" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,7" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,7" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,7" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,7" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="1,2" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="2,2" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="3,2" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="4,2" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="piece" value="furrow" />
   <property name="part" value="5,2" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="piece" value="pipes_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="piece" value="pipes_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="piece" value="pipes_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="piece" value="pipes_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="0,8" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="1,8" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="2,8" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="3,8" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="4,8" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="5,8" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="6,8" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="7,8" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="piece" value="landing_pad" />
   <property name="part" value="8,8" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="piece" value="lamp" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="piece" value="hydrant" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="piece" value="cone" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="piece" value="pipes_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="piece" value="container_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="piece" value="bush" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="piece" value="grave" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="piece" value="tree" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="piece" value="statue" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="piece" value="bench_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="piece" value="bench_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="piece" value="bench_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="piece" value="dumpster_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="piece" value="dumpster_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="piece" value="storage_tank_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="piece" value="dumpster_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="piece" value="roof_edge_n" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="piece" value="roof_edge_e" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="piece" value="roof_edge_s" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="piece" value="roof_edge_w" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="piece" value="container_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="piece" value="high_roof_edge_n" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="piece" value="high_roof_edge_e" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="piece" value="high_roof_edge_s" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="piece" value="high_roof_edge_w" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="piece" value="ladder_n" />
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="piece" value="ladder_e" />
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="piece" value="bench_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="piece" value="ladder_s" />
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="piece" value="ladder_w" />
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="piece" value="vent" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="piece" value="skylight" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="piece" value="car_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="piece" value="car_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="piece" value="silo" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="piece" value="dumpster_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="piece" value="police_car_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="piece" value="police_car_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="piece" value="storage_tank_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="2,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="5,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="5,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="piece" value="car_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="piece" value="car_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="piece" value="car_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="piece" value="car_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="piece" value="car_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="piece" value="police_car_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="piece" value="police_car_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="piece" value="police_car_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="piece" value="police_car_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="piece" value="police_car_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="1,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="piece" value="fountain" />
   <property name="part" value="2,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="5,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="5,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="piece" value="car_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="piece" value="car_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="piece" value="car_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="piece" value="car_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="piece" value="car_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="piece" value="police_car_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="piece" value="police_car_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="piece" value="police_car_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="piece" value="police_car_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="piece" value="police_car_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="piece" value="burnt_car_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="piece" value="burnt_car_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="piece" value="burnt_car_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="piece" value="burnt_car_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="piece" value="burnt_car_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="3,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="4,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="5,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="3,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="4,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="5,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="piece" value="burnt_car_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="piece" value="burnt_car_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="piece" value="burnt_car_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="piece" value="burnt_car_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="piece" value="burnt_car_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="2,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="3,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="4,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="5,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="2,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="3,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="4,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="5,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="piece" value="ambulance_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="piece" value="burnt_car_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="piece" value="burnt_car_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="2,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="3,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="4,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="piece" value="house_slate" />
   <property name="part" value="5,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="2,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="3,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="4,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="piece" value="house_tile" />
   <property name="part" value="5,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="piece" value="scrap" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="piece" value="truck_ew" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="5,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="6,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="4,0" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="piece" value="hospital_bed_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="piece" value="ambulance_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="5,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="piece" value="bus_ew" />
   <property name="part" value="6,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="piece" value="open_ambulance_w" />
   <property name="part" value="4,1" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="piece" value="hospital_bed_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="piece" value="hospital_bed_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="piece" value="hospital_bed_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="piece" value="truck_ns" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="5,0" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="6,0" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="7,0" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="8,0" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="9,0" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="piece" value="drug_cabinet" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="piece" value="reception_desk_w" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="piece" value="reception_desk_e" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="piece" value="reception_desk_s" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="piece" value="reception_desk_s" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="piece" value="reception_desk_s" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="piece" value="lockers_w" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="5,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="6,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="7,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="8,1" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="9,1" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="piece" value="lockers_e" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="piece" value="reception_desk_w" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="piece" value="open_ambulance_e" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="piece" value="reception_desk_e" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="piece" value="reception_desk_n" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="piece" value="reception_desk_n" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="piece" value="reception_desk_n" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="piece" value="lockers_w" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="3,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="4,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="5,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="6,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="7,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="8,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="9,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="piece" value="lockers_e" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="piece" value="reception_desk_w" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="piece" value="open_ambulance_s" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="piece" value="lockers_s" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="piece" value="lockers_s" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="piece" value="lockers_n" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="piece" value="lockers_n" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="piece" value="floodlight" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="piece" value="reception_desk_e" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="0,4" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="piece" value="open_ambulance_n" />
   <property name="part" value="1,4" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="2,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="3,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="4,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="5,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="6,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="7,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="8,3" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="9,3" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="piece" value="cable_drum" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="piece" value="fuse_box" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="piece" value="meat_rail_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="piece" value="meat_rail_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="piece" value="meat_rail_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="piece" value="meat_rail_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="piece" value="butchers_block" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="piece" value="conveyor_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="0,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="piece" value="bus_ns" />
   <property name="part" value="1,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="piece" value="diesel_generator_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="0,4" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="1,4" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="2,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="3,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="4,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="5,4" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="6,4" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="7,4" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="8,4" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="piece" value="dropship" />
   <property name="part" value="9,4" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="piece" value="conveyor_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="piece" value="conveyor_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="piece" value="conveyor_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="piece" value="engine_pod_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="piece" value="engine_pod_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="piece" value="meat_rail_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="piece" value="ship_seats" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="piece" value="conveyor_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="piece" value="engine_pod_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="piece" value="engine_pod_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="piece" value="engine_pod_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="piece" value="torn_wing" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="piece" value="torn_wing" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="piece" value="torn_wing" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="piece" value="cargo_pod" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="piece" value="flagpole" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="piece" value="bell" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="piece" value="bell" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="piece" value="well" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="piece" value="well" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="piece" value="radio_mast" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="piece" value="radio_mast" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="piece" value="winch" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="piece" value="winch" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="piece" value="stall_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="piece" value="stall_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="piece" value="stall_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="piece" value="plank_bridge_ew" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="piece" value="plank_bridge_ns" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="piece" value="engine_pod_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="piece" value="engine_pod_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="piece" value="meat_rail_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="piece" value="washing_ns" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="piece" value="conveyor_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="piece" value="engine_pod_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="piece" value="engine_pod_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="piece" value="engine_pod_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="piece" value="torn_wing" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="piece" value="torn_wing" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="piece" value="torn_wing" />
   <property name="part" value="2,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="piece" value="pigeon_loft" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="piece" value="pigeon_loft" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="piece" value="bell" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="piece" value="bell" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="piece" value="well" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="piece" value="well" />
   <property name="part" value="1,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="piece" value="radio_mast" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="piece" value="radio_mast" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="piece" value="washing_ew" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="piece" value="washing_ew" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="piece" value="washing_ew" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="piece" value="diesel_generator_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="piece" value="stall_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="piece" value="engine_pod_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="piece" value="engine_pod_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="piece" value="boom_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="piece" value="washing_ns" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="4,0" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="piece" value="sentry_box" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="piece" value="pigeon_loft" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="piece" value="pigeon_loft" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="5,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="piece" value="fuel_spill" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="piece" value="fuel_spill" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="piece" value="fuel_spill" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="piece" value="boom_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="piece" value="boom_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="piece" value="boom_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="piece" value="boom_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="piece" value="boom_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="piece" value="washing_ns" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="piece" value="tanker_ew" />
   <property name="part" value="5,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="piece" value="fuel_spill" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="piece" value="fuel_spill" />
   <property name="part" value="1,1" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="piece" value="fuel_spill" />
   <property name="part" value="2,1" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="piece" value="razor_wire_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="piece" value="razor_wire_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="piece" value="razor_wire_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="piece" value="balustrade_ew" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="piece" value="boom_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="piece" value="balustrade_ns" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="3,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="4,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="piece" value="armoured_car_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="piece" value="army_tent" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="piece" value="army_tent" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="piece" value="army_tent" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="piece" value="girder_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="piece" value="girder_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="piece" value="girder_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="piece" value="girder_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="piece" value="girder_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="piece" value="charges" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="piece" value="rails_ew" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="piece" value="platform_edge_n" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="piece" value="razor_wire_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="piece" value="platform_edge_e" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="piece" value="boom_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="2,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="3,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="4,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="piece" value="rails_ns" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="piece" value="rails_ns" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="piece" value="army_tent" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="piece" value="army_tent" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="piece" value="army_tent" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="piece" value="platform_edge_s" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="piece" value="platform_edge_w" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="piece" value="iron_pillar" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="piece" value="flare" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="piece" value="girder_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="piece" value="luggage" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="piece" value="rails_ew" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="piece" value="road_sign" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="piece" value="road_sign" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="piece" value="crash_rail_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="piece" value="armoured_car_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="0,4" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="2,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="3,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="piece" value="great_tank" />
   <property name="part" value="4,4" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="piece" value="caravan_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="piece" value="caravan_ns" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="piece" value="caravan_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="piece" value="caravan_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="piece" value="caravan_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="piece" value="crash_rail_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="piece" value="crash_rail_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="piece" value="headstone" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="piece" value="tomb_ns" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="piece" value="girder_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="piece" value="tomb_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="piece" value="tomb_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="piece" value="open_grave" />
   <property name="part" value="0,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="piece" value="open_grave" />
   <property name="part" value="1,0" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="piece" value="crash_rail_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="0,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="piece" value="tanker_ns" />
   <property name="part" value="1,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="5,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="6,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="7,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="piece" value="candles" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="piece" value="caravan_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="piece" value="caravan_ns" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="piece" value="caravan_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="piece" value="caravan_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="piece" value="caravan_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="0,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="piece" value="tomb_ns" />
   <property name="part" value="0,1" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="piece" value="girder_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="piece" value="totem" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="piece" value="open_grave" />
   <property name="part" value="0,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="piece" value="open_grave" />
   <property name="part" value="1,1" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="5,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="6,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="piece" value="carriage_ew" />
   <property name="part" value="7,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="piece" value="fuel_hose_ns" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="piece" value="caravan_ns" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="piece" value="caravan_ns" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="piece" value="fuel_hose_ew" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="piece" value="fuel_hose_ew" />
   <property name="part" value="1,0" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="piece" value="fuel_hose_ew" />
   <property name="part" value="2,0" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="0,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,0" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,0" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,0" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,0" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,0" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,0" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,0" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,0" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="piece" value="control_desk" />
   <property name="part" value="0,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="piece" value="control_desk" />
   <property name="part" value="1,0" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="piece" value="fuel_hose_ns" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="piece" value="mausoleum" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,1" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,1" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,1" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,1" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,1" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,1" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,1" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,1" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="piece" value="fuel_hose_ns" />
   <property name="part" value="0,2" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,2" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="0,7" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="piece" value="carriage_ns" />
   <property name="part" value="1,7" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,4" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,5" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,5" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,5" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,5" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,5" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,5" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,5" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,5" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="0,6" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="1,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="2,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="3,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="4,6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="5,6" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="6,6" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="7,6" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="8,6" />
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="9,6" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="10,6" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="piece" value="last_ship" />
   <property name="part" value="11,6" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Brick" type="edge" tile="43">
   <wangcolor name="Brick" color="#c0603c" tile="-1" probability="1" />
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="35" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="40" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="41" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="42" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="43" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="46" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="47" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="48" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="Stone" type="edge" tile="67">
   <wangcolor name="Stone" color="#a0a0a0" tile="-1" probability="1" />
   <wangtile tileid="52" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="55" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="56" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="57" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="58" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="63" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="64" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="65" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="66" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="67" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="68" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="71" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="72" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="73" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="Concrete" type="edge" tile="91">
   <wangcolor name="Concrete" color="#d0c890" tile="-1" probability="1" />
   <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="77" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="79" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="80" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="83" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="84" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="85" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="86" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="87" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="88" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="89" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="90" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="92" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="93" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="94" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="96" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="97" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="98" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="99" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="Sandbags" type="edge" tile="115">
   <wangcolor name="Sandbags" color="#c0a040" tile="-1" probability="1" />
   <wangtile tileid="101" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="103" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="106" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="107" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="109" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="111" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="112" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="114" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="115" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Fence" type="edge" tile="131">
   <wangcolor name="Fence" color="#60a0c0" tile="-1" probability="1" />
   <wangtile tileid="117" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="118" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="119" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="121" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="122" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="123" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="124" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="125" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="129" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>