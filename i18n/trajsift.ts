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
      <source>, and </source>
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
      <source>A line for each trajectory, with time as M.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line has a NaN or infinite coordinate: remove that fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A map, a row for each route, and the oddest tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A polygon around the bulk of each route's tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A saved templates layer, or any line layer of routes, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A trajectory needs two fixes in different places: check ID_FIELD and MAX_GAP.</source>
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
      <source>Above an oddness of 1, a track is too far from any route to belong to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All tracks ({drawn:,} drawn).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All tracks beside the sample, and how coverage grows with size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All tracks with their representative</source>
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
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic cuts each object's track into its trips: where it stays, falls silent while parked, or turns round at a terminal. Single trips stay whole.</source>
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
      <source>Build Trajectories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CLUSTERS is {count}, but only {possible} can be formed: ask for fewer, leave it out, lower MIN_SIZE or raise any MAX_DISTANCE.</source>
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
      <source>Choose an ID_FIELD that has values.</source>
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
      <source>Coverage: how much of the mean gap to a single track the sample removes. Where the curve is flat, more tracks add little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut tracks into trips automatically</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cuts each object's fixes into trips wherever it stopped, then finds the typical routes among those trips. Use it for vehicles or ships that report all day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dates such as '{value}' can be read in more than one order: set TIME_FORMAT to '{one}' or '{other}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Direction bins</source>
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
      <source>Distance compares paths alone. Duration also compares their pace. With the last two, tracks are alike only if they also happen at a similar time.</source>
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
      <source>END_TIME_FIELD is for lines, and is ignored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>END_TIME_FIELD needs a start time: set TIME_FIELD too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each input feature that is in no trajectory, with the reason.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each level halves the detail that is kept. 0 turns smoothing off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each track's own duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End time field (lines)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every track cut into even stretches; the more votes, the more typical.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every track, with its route and its oddness.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every track, with the kept track that stands for it and the gap to that one.</source>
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
      <source>Fields to keep (points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the typical routes, and the tracks that follow none.</source>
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
      <source>Fixes to Trips to Routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For points, the date-time, text or number that orders the fixes; a time without a zone is UTC. For lines, the start time; lines with time as M need none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gain: the votes that each further track brings. Below zero, the sample already has tracks like it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gap to the nearest route</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one line or more, each as two or more (x, y) rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each track the known route that it follows, or none if it is off route or goes the wrong way.
The routes are the templates saved by Coarse-to-Fine Clustering, or any lines that you drew, in the direction of travel and from end to end.
A track's result depends only on itself and the routes, so an archive can be processed file by file. Oddness above 1 means that a track is past the route's limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives exactly this many, however wide. Left out, the method finds the number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups tracks that follow the same route in the same direction, and finds the odd ones. It needs no tuning, and finds the number of routes itself.
Each route gets a template: its most typical real track. Save the templates to apply the same routes to new data with Assign to Templates.
An outlier has no cluster_id. Sort by oddness to see the strangest tracks; above 1, a track is past its route's limit.
The method is that of Li, Hu and Hu, A Coarse-to-Fine Strategy for Vehicle Motion Trajectory Clustering.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files (*.html)</source>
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
      <source>How many to keep. Left out, enough to show every route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much the headings in a coarse group may differ (the paper's T^H).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much the positions in a fine group may differ (the paper's T^S): the root of the summed squared distances between matching points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID_FIELD to the field that names each moving object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT has no trajectory: give one or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT has polygons: use points or lines, such as their centroids.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT is a table with no geometry: load it as delimited text with X and Y fields, or run Create Points Layer From Table first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT mixes geometry types: extract its points or its lines first.</source>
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
      <source>Joins position fixes into clean, timed lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins position fixes into one line for each trip, in time order, whatever the order of the rows.
Set the field that names each object and the field that holds the time. A track is split where it vanishes for long and reappears far away. The advanced parameters also split at stops and drop spikes and short tracks.
Unusable rows are skipped and counted in the log. The other TrajSift algorithms read their input in the same way, so this step is optional; they take its output with no field set.</source>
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
      <source>Largest gap to a route (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns the typical routes from one layer, then matches the tracks of another layer to them. Tracks that follow no known route stay unassigned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Likely {parameter}: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines skipped in TEMPLATES ({why})</source>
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
      <source>Lower STOP_RADIUS or raise STOP_DURATION.</source>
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
      <source>Memory ran out: filter the input, or process it in parts.</source>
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
      <source>Names the routes. Left out, cluster_id does, or else they are numbered from 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if the times are ambiguous: a pattern such as %d/%m/%Y %H:%M:%S, or seconds, milliseconds (both since 1970) or counter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nine in ten of a route's tracks are within its spread of its typical track.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No field looks like {parameter}: add one with the Field Calculator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No member is farther than this from its typical route. The gap is the mean distance between matching points of two tracks, so direction counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No trajectory can be made, as every feature is skipped ({why}). {cure}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Object id fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Oddness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one of INPUT and TEMPLATES is on the Earth: give both a CRS, or neither.</source>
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
      <source>Parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Periods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points for each track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Position fixes as points, or one line for each track. Any CRS will do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>QGIS left out {count:,} rows of the file, as their coordinates are unreadable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>REPORT could not be written ({error}): choose another folder.</source>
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
      <source>Reach of a vote (cells)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removes position spikes. The log suggests a value if it sees any.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removes short tracks, such as the jitter of a moored ship or a parked vehicle.</source>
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
      <source>Represented tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Route</source>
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
      <source>SIZE is above the number of trajectories, so all are kept.</source>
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
      <source>Segments</source>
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
      <source>Shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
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
      <source>Starts a new trajectory after a longer silence. 0 never splits. Left out, a track is split only where it vanishes for long and reappears far away.</source>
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
      <source>Stretches merge into a segment while their headings differ by less than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stretches merge into a segment while their votes differ by less than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEMPLATES has no route: give a layer with one line or more.</source>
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
      <source>TIME_FIELD to a time or a row number that orders the fixes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FORMAT '{value}' has an unknown or repeated code: use any of {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TIME_FORMAT is '{value}': give a pattern such as %d/%m/%Y %H:%M:%S, or seconds, milliseconds or counter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Templates (typical routes)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Templates or drawn routes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GeoPackage could not be read to its end: check that it is whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The columns differ in length: give one value of each for each fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference in headings at which tracks stop counting as alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference in positions at which tracks stop counting as alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field or fields that name each ship, vehicle, flight or animal. Lines need none, and nor do the points of a single object.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The gap between two tracks is the mean distance between their matching points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The grid on which tracks are compared (G). Left out, it suits the extent.</source>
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
      <source>The layer has no CRS, so distances are in its own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer's degrees are not on the Earth: reproject it to a projected CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most typical track of each route. This layer is all that assigning needs.</source>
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
      <source>The sample ({drawn:,} drawn). Wider lines stand for more tracks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tracks that stand for the most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The typical track of each route. Wider lines are busier.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole data set's lifespan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {shown:,} largest are listed; the templates layer has all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no trajectories to sample: give at least one.</source>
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
      <source>Time field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time of day (UTC)</source>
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
      <source>Tracks (points or lines)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks by route, with outliers in grey ({drawn:,} drawn).</source>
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
      <source>Trips</source>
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
      <source>Typical track</source>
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
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vertices dropped from other features ({why})</source>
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
      <source>What was read and skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When each line ends. Time then passes evenly along the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With a stop duration, cuts a track into trips wherever the object stayed this near one place. Distances are in layer units if the layer has no CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assign,classify,match,routes,new data,off route,wrong way,anomaly,monitor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,group,routes,typical route,lanes,corridors,outliers,anomaly,odd,flows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>coordinates out of range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>faster than MAX_SPEED</source>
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
      <source>no geometry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no id</source>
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
      <source>outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>placeholder time in 1970</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>points to path,points to lines,trips,split,stops,clean,spikes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>repeated row</source>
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
      <source>second place at the same time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shorter than MIN_LENGTH</source>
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
      <source>used</source>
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
      <source>{count:,} steps look like position spikes, with speeds up to {top:.6g} where 99% are under {brisk:.6g}. To drop them, set MAX_SPEED to about {limit:g}.</source>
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
      <source>{name} could not be written ({error}): try a GeoPackage in another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is '{value}': give a plain number, such as 12.5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is {value}: give a value from {low:g} to {high:g}, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} is '{name}', which the layer lacks: choose from {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it into the Python that runs TrajSift (OSGeo4W Setup, your package manager, or: python -m pip install {package}), then restart.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
