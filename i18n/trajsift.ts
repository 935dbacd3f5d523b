<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en">
  <context>
    <name>TrajSift</name>
    <message>
      <source> (ignored)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source> at {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' and '{other}' have different kinds of geometry: choose files of one kind with PATTERN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' cannot be read: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{file}' has no CRS, though '{other}' has: give it one, or set CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' names a column: give its frame as data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(no value)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, and </source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, from {first} to {last} ({zone})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, split at {split:%Y-%m-%d %H:%M} ({zone})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, {count:,} at terminals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0 to 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 or 2 visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>3 or more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>3600 counts by the hour, and 86400 by the day, on the local clock. Left out, it suits the span of the data. The table of counts may have up to {most:,} rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>90% within</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>90% within {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95% are within</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A PyWavelets name, such as sym4. Any but the default needs that package.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A WAVELET other than {default}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A day, before and after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A field of the tracks, such as vessel type, whose values are counted apart. A trip or a stay takes the value that most of its fixes have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A field such as vessel type or period. The profiles and the report count its values on each route or link. A trajectory takes the value that most of its fixes have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each link and direction, with its nodes, count and median speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each ordered pair of places, with its trips and their usual time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each stretch of each route, with its trips, speed, travel time and delay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each stretch that makes a track odd, with its reason: detour, loop, wrong_way, stop, slow, fast or alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each trajectory, with time as M.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line from each shape to each that comes next, with its trips and travel times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line has a NaN or infinite coordinate: remove that fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each crossing, with its object, time, direction and speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each place, with its visits and the usual length of a stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each stop, with its object, its place and its times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each visit, with its object, its zone and its times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A polygon around the bulk of each route's tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A route has at most {most:,} sections: give a SECTION_LENGTH over {least:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A route needs several tracks that go the same way from end to end, more closely than chance would have them. Traffic Network shows the ways that tracks share in part.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each key, with its counts a day, their ratio, and if it changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A saved templates layer, or any line layer of routes, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table of counts for each route or link: by starting hour and weekday in the time zone, and by the values of the field to count by. Routes also get their travel times and headways.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table of crossings by gate, direction, period and group.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table of entries, and the most inside at once, by zone, period and group.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table of the links that each trajectory used, in order, and when.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A track has unequal numbers of times and of positions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A trajectory needs two fixes in different places: check ID_FIELD and MAX_GAP.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A trip ends where the object stays for a quarter of an hour, falls silent while parked, or turns round at the terminal of its line. A round trip runs from its base, such as a home, nest, port or depot, back to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AXIS is each trajectory's own duration, and {count} have none: set END_TIME_FIELD for lines, remove them, or use AXIS 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AXIS is the data's lifespan, but every fix has the same time: check TIME_FIELD, or use AXIS 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AXIS is time of day, but the input's time is a counter: give real times (see TIME_FORMAT), or use another AXIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy field (points, metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the run's layer of tracks to see a route's profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All links: {links:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All rows, day by day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All tracks ({drawn:,} drawn).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All tracks beside the sample, and how cover and fit grow with size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All tracks with their representative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Among many keys, an interval misses 1 by chance for one in twenty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An IANA name, such as Europe/Berlin: the zone of times that state none. Left out, UTC. Stored times are always UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An hour repeats in the times, as when the clocks go back. If they are local times, set TIME_ZONE, such as Europe/Berlin, to keep and order that hour's fixes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An output would replace '{file}' in FOLDER: give it another file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any layer or table that has a key and a time in each row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As published</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As published, sampling takes at most {limit:,} regions (trajectories × PERIODS), and this input has {count:,}: use the automatic METHOD, or lower PERIODS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assign to Templates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assigned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assigned tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At a stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic gives the best routes. As published follows the paper; it is slow, and gives many small clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic gives the best sample. As published follows the paper, and is slow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Backward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bearing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue is the nearest route, #{id}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue is the usual way, as {track} went.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Broad</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Broad joins the variants of a route, and fine tells them apart. Each finer level divides the routes of the one before, though a track on a border may move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build Trajectories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build Trajectories from Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By starting hour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CLUSTERS is {clusters}, but only {most} can be formed: lower it or MIN_SIZE, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>COUNTS would have {rows:,.0f} rows, and the limit is {most:,}: give a longer INTERVAL, fewer shapes or groups, or leave COUNTS out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS is '{value}', which QGIS does not know: give one such as EPSG:32632.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS of the coordinates (tables)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cell size (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed: {count:,} of {keys:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check TIME_FIELD and TIME_FORMAT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the layer's CRS, and that X and Y are not swapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check which columns hold the coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a TIME_FIELD that differs from fix to fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a TRIP_FIELD that has values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose an ID_FIELD that has values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click a route to see its trips, or several to merge them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster One Layer, Assign Another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clustered tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters found: {clusters:,}, with {outliers:,} outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coarse threshold (0 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coarse σ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coarse-to-Fine Clustering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare Periods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare tracks by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copied to each trajectory from its first fix that has a value. Lines keep all their fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corridors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Count at Gates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Count by field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Count field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted gates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counting period (seconds)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts the crossings of drawn lines, by direction, period and group.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts the rows of each route, link, place, gate or zone a day, before and after a date, and says which changed by more than their days scatter.
Give it clustered or assigned tracks, passages, crossings or visits, made in one run over both periods, or any table with a key and a time.
Weekdays are matched with weekdays. Days with no data, and part days, are left out. It needs two whole days on each side, and two weeks or more show far more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover: the share of all track length that has a sampled track within {width}, heading the same way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covers part of its route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crossings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crossings backward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crossings forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crossings: {count:,}. Gates crossed: {used:,} of {all:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut tracks into round trips from a base</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut tracks into trips automatically</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cuts each object's fixes into trips, drops the shortest, then finds the typical routes among the rest. The cut is automatic unless you give a stop radius and a stop duration.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>DATE_FIELD holds no dates: choose another, or set TIME_FORMAT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Date field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dates such as '{value}' can be read in more than one order: set TIME_FORMAT to '{one}' or '{other}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Day by day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Days compared: {before:,} before and {after:,} after, {how}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Days left out, {why}: {count:,} ({dates})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delay along the route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deviations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deviations (odd stretches)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Direction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Direction bins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Direction group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Directions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance along the track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance compares paths alone. Duration also compares their pace: how fast they go, and where they are slow. With the last two, tracks are alike only if they also happen at a similar time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Does what Build Trajectories does, for a folder with a file for each day, ride or device. An object's fixes are joined across files, so no trip ends at midnight.
Type the names of the id and time fields, with a semicolon between several. Columns are matched by name, in any order. With no id field, each file's name is its id. GPX, KML tracks and Flightradar24's CSV files need no field set.
A file that cannot be read stops the run, and the message names it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw a line across a road, a channel or a doorway. This counts who crosses it, which way and when, and times the trips from each line to the next. With a gate on each arm of a junction, the flows are a turning count.
Forward is from the line's left to its right, facing the way that it was drawn. An object counts once it is clear of the line on the far side, so a queue on the line counts once, and a vehicle parked on it never.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop fixes faster than (metres a second)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop trajectories shorter than (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drops fixes that imply a higher speed. Left out, those off the object's most plausible path are dropped. 0 keeps every fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration, 90th percentile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>END_TIME_FIELD is for lines, and is ignored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>END_TIME_FIELD needs a start time: set TIME_FIELD too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each fix's stated error. Left out, the column named like accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each gate, with its crossings in each direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each input feature that is in no trajectory, with the reason.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each level halves the detail that is kept. Left out, it is 2 as published or with a wavelet, and otherwise 0, for no smoothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each track's own duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each zone, with its visits, and the time and the distance spent inside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End time field (lines)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every input row, with its trip, or its stop, or the reason for skipping it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every part of these lines has only one vertex: use the points instead, such as the track_points layer of a GPX file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every track cut into even stretches; the more votes, the more typical.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every track, with its route, its oddness and the reason for that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every track, with the kept track that stands for it and the gap to that one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FOLDER has no file of tracks that matches '{pattern}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FOLDER is '{path}', which is not a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features inside stops, which are used too: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features read: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features skipped: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest passages on a link</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fields to keep (points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>File pattern</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds each visit to a berth, a depot, a reserve or any other area, from entering to leaving, stays included. It also gives the most that were inside at once, and a table of origins and destinations. With a grid as the zones, it makes a density map by time, distance or objects.
Zones are polygons, or points with a radius, and may overlap. A visit ends once its object is clear of the edge, so one that is moored there makes at most one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the lanes that tracks share, and counts the traffic each way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the places where objects stop, then says which have more or fewer stops a day after a date than before it. It needs two whole days on each side, and two weeks or more show far more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the routes, links, gates or zones whose traffic really changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the typical routes, who uses them, and the odd tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds where each object stays or turns round, groups those stops into places such as berths, depots and terminals, and counts the trips from each place to each other.
Set the field that names each object and the field that holds the time. What counts as a stop comes from each object's own track, unless you give a stop radius and a stop duration.
Tracks that are trips already give their places from where they begin and end. A flow bends to the right of its way, so the two directions lie apart; round trips are a small ring.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds where objects stay, and the trips between those places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fine threshold (metres, over all points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fine σ (metres, over all points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit: how much of the mean gap to a single track the sample removes. Where the curve is flat, more tracks add little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fixes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fixes to Changes at Places</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fixes to Trips to Routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a table with no geometry. Left out, the column named like latitude, or y.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a table with no geometry. Left out, the column named like longitude, or x.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For points, the date-time, text or number that orders the fixes. For lines, the start time; lines with time as M need none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found in the data: {values}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GDAL cannot read the file again: check that it is whole and still there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gain: the votes that each further track brings. Below zero, the sample already has tracks like it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a group for each trajectory, and then for each stop or for none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one line or more, each as two or more (x, y) rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the result of build, such as build(data=frame, ...).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give x and y: as columns, or as names in data=frame.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each track the known route that it follows, or none if it is off route or goes the wrong way.
The routes are the templates saved by Coarse-to-Fine Clustering, or any lines that you drew, in the direction of travel and from end to end.
A track's result depends only on itself and the routes, so an archive can be processed file by file. Oddness says how far it departs from them; above 1 it is worth a look, and the deviations show where and why.
To find the tracks that are like a chosen one, select that track and give its layer as the routes, with selected features only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives exactly this many, however wide. Left out, the detail decides.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups tracks that follow the same route in the same direction, and finds the odd ones. It needs no tuning, and finds the number of routes itself. A route is denser than chance, so tracks that only wander have none.
Each route gets a template: its most typical real track. Save the templates to apply the same routes to new data with Assign to Templates.
A track that is on no route is an outlier, and has no cluster_id. Oddness is another matter: how unlike the traffic around it a track is. Above 1 it is worth a look, and the deviations show where and why.
The method is that of Li, Hu and Hu, A Coarse-to-Fine Strategy for Vehicle Motion Trajectory Clustering.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HOURS is '{value}': give hours from 0 to 23, such as 8 or 7-9,16.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HOURS needs dates and times: leave it out, or set TIME_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Headway</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height at the end (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height at the start (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height field (points, metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest level (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hours for the sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far a track may be from a link and still count on it. A larger width merges neighbouring lanes into a simpler map. Left out, it suits the traffic at each place, and only lanes that are denser than chance are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far away a stretch can be and still vote. 0 is unlimited, and slow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How finely headings are compared (the paper's N).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How finely positions are compared (the paper's r).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How large a sample is enough</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How long the object must stay within the stop radius for its trip to end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many each row stands for. Left out, count in a table of counts, or else 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many to keep. Left out, enough to show every route and busy lane.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much the headings in a coarse group may differ (the paper's T^H).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much the positions in a fine group may differ (the paper's T^S): the root of the summed squared distances between matching points. As published only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How near stops must be to share a place. Left out, it is 200 m, and follows the length of the trips around where tracks end at no stop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID_FIELD to the field that names each moving object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT has no field {wanted}: set {parameter} to one of {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT has polygons: use points or lines, such as their centroids.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT is a folder: read it with Build Trajectories from Files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT is a table with no geometry, and it is unclear which fields hold the coordinates: set X_FIELD and Y_FIELD. {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT mixes geometry types: extract its points or its lines first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ids such as '{one}' and '{other}' look alike, and were kept as two objects. If they are one, give them one spelling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ids such as '{value}' cannot be decoded in the encoding {encoding}: set the layer's encoding, such as windows-1252, or save the file as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it has one, set CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the zones are points, each is the ground within this distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input features skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Into how many stretches the axis is cut (the paper's p).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It becomes the lines' Z. Left out, a table's column named like altitude, or z.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds CSV, GPX or KML files, or any others that QGIS opens.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its fields: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its line ends may be mixed: drag the file into QGIS instead, or save it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins position fixes into clean, timed lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins position fixes into one line for each trip, in time order, whatever the order of the rows.
Set the field that names each object and the field that holds the time. Each track is cut into trips where it stays, falls silent or turns round at a terminal, and fixes that it cannot have made are dropped. The other parameters give round trips, keep tracks whole, or set the limits by hand.
Unusable rows are skipped and counted in the log. The other TrajSift algorithms read their input in the same way, so this step is optional; they take its output with no field set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins the fixes in a folder of files into clean, timed lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep tracks whole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keeps the few tracks that show the whole picture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys that changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys with no shape in SHAPES, and so no geometry: {count:,}, such as {key}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lanes with less traffic are left out. Raise it to keep only the main lanes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest gap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest gap to a route (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Latitude or y field (tables)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns the typical routes from one layer, then matches the tracks of another layer to them. Tracks that follow no known route stay unassigned. The fields to keep, and the advanced parameters, apply to both layers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least part covered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out, a round length that gives each route up to about 25 sections.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out, longitude and latitude are in EPSG:4326, and x and y have no CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out, start_time or time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out, the first of cluster_id, link_id, place_id and name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Likely fields: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Likely {parameter}: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {number:,} has a quote (") that is not closed: mend it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines skipped in TEMPLATES ({why})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines to count at, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Link</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Link id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Links</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Links ({drawn:,} drawn) over the tracks. Wider ones carry more, and each lies to the right of its line. Labels give the link and its count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Links with {least:,} passages or more: {links:,}. Tools see only these.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Links: {count:,}, which carry {share:.1%} of all track length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lists who was in each area and for how long, and the trips between the areas.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longitude or x field (tables)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longitudes run from 0 to 360; outputs have them within ±180.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower MIN_LENGTH.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest level (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>M T W T F S S</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>METHOD as published compares every pair of trajectories, so it takes at most {most}, and there are {count}: use the automatic METHOD, or cluster a sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matches new tracks to known routes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median stay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median visit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Memory ran out: filter the input, or process it in parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most inside at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most time lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names the routes. Left out, the templates' name does, or else their number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names the trip or the state, such as trip_id or occupied. Each run of one value is a trip, and carries that value. No automatic cut is added.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearest route id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if the times are ambiguous: a pattern such as %d/%m/%Y %H:%M:%S; seconds, milliseconds, microseconds or nanoseconds (all since 1970); spreadsheet (serial days); or counter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No clear change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No clear change: those that come nearest ({count:,})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No field looks like {parameter}: add one with the Field Calculator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No lane has enough traffic, and more than chance would give: lower MIN_COUNT, or give a WIDTH to sum up traffic that keeps to no lanes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No member is farther than this from its route's typical track or, if it is partial, from the stretch that it covers. The gap is the mean distance between matching points of two tracks, so direction counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No routes were found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row has both a key and a time: check KEY_FIELD and TIME_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No track follows ROADS: check their CRS, or give a larger WIDTH.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No track has an oddness above 1: all keep to usual ways, or there are none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No track is on a route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No track moves, so there is no traffic to count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No trajectory can be made, as every feature is skipped ({why}). {cure}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No trip passes in HOURS, on the clock of {zone}: check LOCAL_ZONE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing differs by more than its days do. A wide interval means that a change could still hide there, and more days would show it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing travels. For small movements, set TRIPS=1, or a lower STOP_RADIUS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was counted: check that the shapes lie on the tracks, and each CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Object id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Object id fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Odd for {length}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Odd tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Odd tracks: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Odd tracks: {count:,} ({reasons}). The oddest of each kind and place come first. Each is drawn in black beside its usual way in blue, with its oddest stretch in colour.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Odd trajectories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Odd trajectories, with an oddness above 1: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Oddness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Oddness {value:.1f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Off the network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Offset from the usual way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On a trip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On the local clock. Left out, the midnight that halves the days.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only a GeoPackage keeps templates whole: end the name with .gpkg.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one of INPUT and TEMPLATES is on the Earth: give both a CRS, or neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the first of the sheets {names} was read. For another, add |layername=NAME to the path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only {share} of the tracks are on a route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Order in the track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other routes: {count:,}, with {share} of all tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outliers ({count:,})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PROFILES is empty: it needs dates and times, or a GROUP_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Passages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Passed over, as empty files, documents or earlier results: {files}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Periods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place radius (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Places</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Places ({count:,} drawn) by their visits, and the busiest flows between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Places found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Places found: {places:,}, with {stops:,} stops and {flows:,} flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points for each track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons, or points with a radius, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Position along the route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Position fixes as points, or as a table such as a CSV file with longitude and latitude columns; or one line for each track. Any CRS will do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Profiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>QGIS left out {count:,} rows of the file, as their coordinates are unreadable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>QGIS reads only {read:,} of the file's {rows:,} rows. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RADIUS is for points, and is ignored: buffer polygons to widen them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROADS are too long for the width: give fewer, or a larger WIDTH.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROADS has no usable lines: check its filter and its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROADS is not a line layer: give roads or fairways as lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROADS must be lines with some length, in the tracks' coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROADS or the tracks have no CRS, so both are taken to be in the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROADS that are empty, have no length or lie off the map: {count:,}. </source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radius</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radius of points (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise MAX_SPEED.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ratio (95% interval)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ratio of after to before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ratio, at least</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ratio, at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reach of a vote (cells)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Really changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removes short tracks, such as the jitter of a moored ship or a parked vehicle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Represented</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Represented by track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Represented tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roads or fairways to count on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route id of the way back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route name field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Routes, odd tracks and networks appear here. Run Coarse-to-Fine Clustering, Assign to Templates or Traffic Network, or add their saved layers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} is empty, or is no line: leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows not counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows not counted, {why}: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SECTIONS has no speeds or delays, as the tracks have no times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SHAPES has no field {key}: give the layer that the same run made, or add it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SIZE is above the number of trajectories, so all are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SPLIT is '{value}': give a date and time, such as 2024-03-18T00:00.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>STOP_RADIUS and STOP_DURATION define a stop together: give both or neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample size (trajectories)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sampled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Section length (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections (where time is lost)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections at {hours} h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections: {count:,}, of {lengths}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seen entering and leaving</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Segment number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Segments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set MAX_SPEED to 0 to keep them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings used: {values}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several fields could be {parameter}, so none is used: set it to one of {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shapes to draw the result on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of all tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of its length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of track length on a link</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Similar tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skipped features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slide to the right to keep only the main lanes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest route (trajectories)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smoothing levels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smoothing wavelet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split after a gap longer than (seconds)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Splits made: {gaps:,} at gaps, {stops:,} at stops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stands for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start of the later period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting hour ({zone})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starts a new trajectory after a longer silence. 0 never splits a track, nor cuts it into trips. Left out, a track is split where it vanishes for long and reappears elsewhere, even if it is otherwise kept whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starts by hour and weekday ({zone}):</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>State</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop duration (seconds)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop radius (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stops and Flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stored regular traffic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stored rival routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stretches merge into a segment while their headings differ by less than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stretches merge into a segment while their votes differ by less than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as *.csv, or 2024-*.gpx;*.kml for two kinds, or **/*.csv to look in subfolders too. Left out, every file of tracks in the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES has lost its regular traffic, as a Shapefile cuts long texts short, so oddness is judged by the routes' lines alone. Cluster again, and save it as a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES has no route: give a layer with one line or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES has no routes: check its filter and its selection. If clustering found none, give it more tracks, or lower MIN_SIZE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES has no times as M values, so stops and pace are not judged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES is not a line layer: give saved templates or drawn routes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES was saved by a later TrajSift: upgrade the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FIELD and END_TIME_FIELD hold different kinds of time: choose two alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FIELD holds only the time of day, and several fields hold dates: set DATE_FIELD to one of {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FIELD holds only the time of day, and the rows run over several days: set DATE_FIELD, or add a column of dates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FIELD holds plain numbers beside DATE_FIELD: set TIME_FORMAT to %H%M%S, seconds (since midnight) or spreadsheet (parts of a day).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FIELD is empty in every row: leave it out to keep the features' own order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FIELD to a time or a row number that orders the fixes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FORMAT '{value}' has an unknown or repeated code: use any of {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FORMAT is '{value}': give a pattern such as %d/%m/%Y %H:%M:%S, or one of {words}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Templates (typical routes)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Templates format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Templates or drawn routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The CRS cannot be converted to WGS 84: give another, or none ({why}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GeoPackage cannot be read to its end: check that it is whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The base layers are too slow or too detailed to be under all the report's maps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest gates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest links</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest places</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest routes with their profiles and travel times, and the oddest tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest routes, each with its number of tracks in brackets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The busiest zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The columns differ in length: give each a value for every row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The columns differ in length: give one value of each for each fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The database would not give {names} as text, and QGIS's own reading can spoil them: use a view that casts them to text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The date, where the time field holds only the time of day. Left out, it is the only column of dates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The days, and each change with its interval and its days.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference in headings at which tracks stop counting as alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference in positions at which tracks stop counting as alike. As published only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field or fields that name each ship, vehicle, flight or animal. Lines need none, and nor do the points of a single object.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field that names each shape. Left out, one called name, or else its number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has several layers of lines: give one of {names} as layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The gap between two tracks is the mean distance between their matching points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The gates and the tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The grid on which tracks are compared (G). The smaller it is, the closer the lanes that the sample tells apart. Left out, it suits the extent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The higher it is, the more unlike stretches still vote for each other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has more than {limit:,} fixes: filter it or split it, then apply the routes of one part to the others with Assign to Templates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no features: check its filter and its selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The kept tracks, with their rank and their weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer changed while it was read: save a copy and use that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer counts {expected:,} features but gave {read:,}. Unless that count is an estimate, check that its file or connection is whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer has no CRS, so distances are in its own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer mixes geometry types ({one} and {other}): extract its points or its lines first, with Filter by Geometry Type.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer's degrees are not on the Earth: reproject it to a projected CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The list ends at {count:,} routes; the layers have all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map, the busiest links, and the traffic that is on none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map, the busiest places by hour, and the busiest flows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map, the counts through time, and the busiest flows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most typical track of each route, with its volume, objects and typical time. This layer is all that assigning needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The next busiest routes: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The next {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The oddest tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The periods cut the trajectories into too many pieces (the limits are {total:,} in all and {each:,} in one): lower PERIODS, change AXIS, or split the input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points do not form one path in the order that they have: set {cures}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The routes cannot be edited: save a copy as a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The routes, links, places, gates or zones, with the same key field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample ({drawn:,} drawn). Wider lines stand for more tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sections then describe only the trips that enter them in these local hours: 8 is 8:00 to 8:59, and 7-9,16 is 7:00 to 9:59 with 16:00 to 16:59.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The shapes are on the Earth, but the tracks are not: give their crs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table's headings are not this layer's first row, so its selection, filter or edits cannot be used: clear them, or remove what comes before the headings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The times have no date, so time is a counter of seconds from midnight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The times have no dates: choose another TIME_FIELD, or set TIME_FORMAT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tracks go to and fro, but they have no times, so they are not cut into trips. Set TIME_FIELD for points, or use lines with time as M.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tracks that stand for the most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole data set's lifespan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zone of hours, weekdays and days in the results. Left out, the time zone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zones and the tracks. The darker a zone, the more it is used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zones with most time inside</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their object id fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their time field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no routes: try Traffic Network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are over {most:,} crossings or visits: use fewer shapes or tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are {keys:,} keys on {days:,} days, and their product may be {most:,}: choose a KEY_FIELD with fewer values, or filter the input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no column '{name}': choose from {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no output '{output}': choose from {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These carry {share} of all tracks. Nine in ten of a route's tracks are, on average along their length, within its spread of it. A partial track shares only part of the way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These differ by more than their own days do; about one in twenty may be chance. The largest changes come first, up to {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These templates are too old to hold names: cluster again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are skipped, such as {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This AXIS needs time and the input has none: set TIME_FIELD, or use AXIS 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This AXIS needs time, and {count} trajectories have none: remove them, or use AXIS 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This METHOD ignores {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This layer of the file has no features. Choose another, by adding |layername=NAME to its path: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This output is a table with no geometry: use to_frame.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time inside</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time is a counter, so durations are in its units. If it is a real time, set TIME_FORMAT: to spreadsheet for serial days, seconds, or a pattern such as %H%M%S.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time of day (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time zone of the results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times are medians of the trips that run the whole route. A section's delay is its mean time, less the time of its quickest fifth of trips.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times such as '{value}' cannot be read: check TIME_FIELD, or set TIME_FORMAT to a pattern that fits, such as %d/%m/%Y %H:%M:%S.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times such as {value} look like dates without separators: set TIME_FORMAT to {pattern}, or else to seconds, milliseconds or counter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To change routes, choose a result with a templates layer that can be edited.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance in quarter {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance of pace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance of path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance of stops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few days to compare: each side of SPLIT needs {least} whole days that have their like (a working day, a Saturday or a Sunday) on the other, and there are {before} before and {after} after. The data runs from {first} to {last}: move SPLIT, or add days.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Track id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Track on the usual way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Track {id}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks (points, lines or a table)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks by route, with those on none in grey ({drawn:,} drawn).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks farther than this stay unassigned. Left out, each template's own limit applies, or 10% of the length of a drawn route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks in smaller groups are outliers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks represented</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks to assign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks to learn the routes from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks: {tracks:,}. Objects: {objects:,}. Median duration: {duration}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Traffic Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TrajSift Results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectories assigned: {assigned:,}, with {unassigned:,} unassigned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectories made</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectories made: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectories sampled: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trajectory Sampling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Travel times</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trip field (points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trips</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trips, passages, crossings or visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn within a segment (Δd, a fraction of 180°)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns a tangle of tracks into fewer lines that show the same picture: busy routes once or twice each, and rare ones too.
Give a sample size, or leave it out and let the method choose. Each kept track has a rank, so filtering on rank gives a smaller sample, and a weight: how many tracks it stands for.
The segments show how typical each stretch of each track is.
The method is that of Pelekis, Kopanakis, Panagiotakis and Theodoridis, Unsupervised Trajectory Sampling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns a tangle of tracks into the streets, fairways or airways that they use, with no base map. Use it where tracks share stretches rather than whole routes, as taxis, tugs and coastal ships do.
Each link runs one way from junction to junction, so a two-way road has two. Its count is how many times a track passed its middle. Links meet exactly, and QGIS's network analysis works on them with the direction set to forward.
The tracks' total length may be up to {most:,} times the width.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Typical duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Typical trip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unassigned ({count:,})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unassigned trajectories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo or save as for any layer. Assign to Templates applies the changes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values such as '{value}' may have a decimal comma or a thousands separator: save them as plain numbers with a decimal point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vertices dropped from other features ({why})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Visits to Zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Visits: {count:,}. Zones visited: {used:,} of {all:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vote change within a segment (Δv, a fraction)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vote tolerance (σ)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>WAVELET {wavelet!r} is not a discrete wavelet: give one such as haar, db2, sym4, coif1 or bior2.2, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>WIDTH is too small for this much track: give {least:g}, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weekday</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight of an offset along the route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is not covered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to count by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What was read and skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When each line ends. Time then passes evenly along the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole trip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Width (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With a stop duration, cuts a track only where the object stayed this near one place. Distances are in layer units if the layer has no CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X_FIELD is a latitude and Y_FIELD a longitude: swap them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X_FIELD, Y_FIELD and CRS are for tables, and are ignored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own lines, in any CRS, in place of lanes found from the data. Each keeps its fields and its line, with a link for each direction in use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a polygon or a point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assign,classify,match,routes,new data,off route,wrong way,anomaly,monitor,similar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>back: {route}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>backward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cannot hold M values, so it lacks the time of each fix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>check that its folder exists and has room, and that the file is not open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,group,routes,typical route,lanes,corridors,outliers,anomaly,odd,flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>compare,change,before,after,periods,trend,increase,decrease,impact,difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>compared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coordinates out of range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>crossings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>days after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>days before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>detour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>faster than MAX_SPEED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>feature {id}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>folder,directory,merge,csv,gpx,kml,flightradar24,trips</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>from {time} ({zone})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gate,screenline,cordon,passage line,crossings,count,turning,travel time,volume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>has an apostrophe before text that a spreadsheet would run as a formula</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>has codes such as _x0001_ for the characters that it cannot hold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>has no geometry: draw it or delete it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>has text cut to 254 bytes, ending in a code that keeps different texts apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>headway: {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>holds the fields, but no geometry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>holds the geometry, but no fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>inside a stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>is a point: give a RADIUS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>is a {kind}: give {wanted}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>is invalid ({why}): run Fix Geometries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>is not a list of enough (x, y) points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it cannot be read back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has a quote (") that is not closed, or is not text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has a raster called '{name}'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no headings of coordinates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it holds {found:,} of {count:,} rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is damaged, or GDAL does not read its format. Convert it to GPX or CSV</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it lacks the field '{name}', which other files have</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>keeps what it held, and has the output as the layer '{name}'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>layer units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>left {way} for {length}{when}, up to {offset} off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>length of links, each way counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lies off the map: check the layer's CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>links</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>loop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>looped for {length}{when}, up to {offset} off {way}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>marked as an outlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mean gap to a representative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>missing or unreadable time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>motionless</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>network,graph,lanes,roads,fairways,volume,flow,count,map matching,map inference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no geometry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no like day in the other period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no value in TRIP_FIELD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>north,north-east,east,south-east,south,south-west,west,north-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>objects counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>objects: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>odd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on a day that was left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on a route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only one fix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>over {delay}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p-value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>part days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>partial: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>passages on the busiest link</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>per day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>placeholder position at 0, 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>placeholder time in 1970</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>places</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>points to path,points to lines,trips,split,stops,clean,spikes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>poor accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>position spike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>renames or lacks the fields {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>repeated row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>route {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sample,fewer lines,representative,thin,reduce,summarise,spaghetti,typical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>save and stop editing it, or close the program that has it open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>second place at the same time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shorter than MIN_LENGTH</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>slow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>spread: {distance}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stale time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stopped on {way} for {duration}{when}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stops,stay points,places,dwell,origin,destination,od,flows,ports,terminals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the usual way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ticks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>track length on a link</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>traffic within {width} of it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>trajectories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>trajectory,track,movement,gps,ais,ship,vehicle,flight,animal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>trips from one to the next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>try a GeoPackage elsewhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>up to {amount}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>up to {delay}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>up to {offset} off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>was fast on {way}{when}: {length} took {duration}, not the usual {usual}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>was off {way} for its first {length}{when}, by up to {offset}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>was slow on {way}{when}: {length} took {duration}, not the usual {usual}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>weekday with weekday</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>went a way of its own for {length}{when}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>went the wrong way along {way} for {length}{when}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>whole route: {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>with fewer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>with more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>with three visits or more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>working days with working days, and weekends day by day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wrong way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>zone,geofence,polygon,visits,dwell,occupancy,density,grid,origin,destination,od</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} fixes put an object in a second place at one time, and were skipped. Check that ID_FIELD tells all objects apart and that TIME_FIELD is fine enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} lines have no time, as their M is missing, constant or falling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} others</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} ticks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{distance}/tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{low} – {high} votes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{names} needs a time at every fix: set TIME_FIELD for points, use lines with time as M, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds dates: choose a field of numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds no numbers: choose another field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is '{value}': choose from {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is '{value}': give a plain number, such as 12.5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is for points, and is ignored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is {value}: give a value from {low:g} to {high:g}, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{number:,} of {count:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{outputs} could not be written ({cause}): {advice}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{output} is '{path}', which is not a file that can be written: choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{output} is a GPX file, which holds only points and lines: use a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{output} would delete the other layers in '{path}': choose a new file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{output} would replace a layer that is being edited: stop editing it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{output} would replace {name}: give it a file or a layer of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{output}: '{path}' {change}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} and the tracks are not both on the Earth, so their coordinates are taken to be in the same system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} is '{name}', which the layer lacks: choose from {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} is '{name}': give an IANA name, such as Europe/Berlin or America/New_York.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} needs from 1 to {most:,} features: check its filter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} needs one shape or more, and a name for each if any has one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it into the Python that runs TrajSift (OSGeo4W Setup, your package manager, or: python -m pip install {package}), then restart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it with: flatpak run --devel --command=pip3 org.qgis.qgis install {package} --user (then restart).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of all track length, in orange ({drawn:,} stretches drawn), is on no link: too few tracks go that way. A lower MIN_COUNT or a larger WIDTH takes in more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{start} to {end}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{time} a km</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{time} a trip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{time} a unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{title} in each {period}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{label}”</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
