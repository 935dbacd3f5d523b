<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en" language="de">
  <extra-origin>Model-made: translated by a language model, and not reviewed by a native speaker.</extra-origin>
  <extra-glossary>
    fix: Position
    track: Track
    trajectory: Trajektorie
    trip: Fahrt
    round trip: Rundfahrt
    stay: Aufenthalt
    stop: Halt
    terminal: Endstelle
    route: Route
    template: Vorlage
    link: Kante
    lane: Fahrweg
    passage: Durchfahrt
    gate: Zähllinie
    crossing: Querung
    zone: Zone
    place: Ort
    flow: Strom
    odd: auffällig
    outlier: Ausreißer
    sample: Stichprobe
    gap in time: Lücke
    gap between tracks: Abstand
    stretch: Teilstück
    section: Abschnitt
    delay: Verlustzeit
    headway: Folgezeit
    moving object: Objekt
    feature: Objekt, or Eingabeobjekt where it could be a moving one
    CRS: KBS
  </extra-glossary>
  <context>
    <name>TrajSift</name>
    <message>
      <source> (ignored)</source>
      <translation> (ignoriert)</translation>
    </message>
    <message>
      <source> at {time}</source>
      <translation> um {time}</translation>
    </message>
    <message>
      <source>'{file}' and '{other}' have different kinds of geometry: choose files of one kind with PATTERN.</source>
      <translation>'{file}' und '{other}' haben verschiedene Geometrietypen: mit PATTERN Dateien eines Typs wählen.</translation>
    </message>
    <message>
      <source>'{file}' cannot be read: {cause}.</source>
      <translation>'{file}' kann nicht gelesen werden: {cause}.</translation>
    </message>
    <message>
      <source>'{file}' has no CRS, though '{other}' has: give it one, or set CRS.</source>
      <translation>'{file}' hat kein KBS, '{other}' dagegen schon: eines zuweisen oder den Parameter CRS setzen.</translation>
    </message>
    <message>
      <source>'{name}' names a column: give its frame as data.</source>
      <translation>'{name}' benennt eine Spalte: ihren Frame als data angeben.</translation>
    </message>
    <message>
      <source>(no value)</source>
      <translation>(kein Wert)</translation>
    </message>
    <message>
      <source>, and </source>
      <translation>, und </translation>
    </message>
    <message>
      <source>, from {first} to {last} ({zone})</source>
      <translation>, von {first} bis {last} ({zone})</translation>
    </message>
    <message>
      <source>, split at {split:%Y-%m-%d %H:%M} ({zone})</source>
      <translation>, geteilt am {split:%Y-%m-%d %H:%M} ({zone})</translation>
    </message>
    <message>
      <source>, {count:,} at terminals</source>
      <translation>, {count:,} an Endstellen</translation>
    </message>
    <message>
      <source>0 to 1</source>
      <translation>0 bis 1</translation>
    </message>
    <message>
      <source>1 or 2 visits</source>
      <translation>1 oder 2 Besuche</translation>
    </message>
    <message>
      <source>3 or more</source>
      <translation>3 oder mehr</translation>
    </message>
    <message>
      <source>3600 counts by the hour, and 86400 by the day, on the local clock. Left out, it suits the span of the data. The table of counts may have up to {most:,} rows.</source>
      <translation>3600 zählt stundenweise und 86400 tageweise, in Ortszeit. Ohne Angabe passend zur Zeitspanne der Daten. Die Tabelle der Zählwerte darf bis zu {most:,} Zeilen haben.</translation>
    </message>
    <message>
      <source>90% within</source>
      <translation>90% innerhalb von</translation>
    </message>
    <message>
      <source>90% within {time}</source>
      <translation>90% innerhalb von {time}</translation>
    </message>
    <message>
      <source>95% are within</source>
      <translation>Abstand, den 95% nicht überschreiten</translation>
    </message>
    <message>
      <source>A PyWavelets name, such as sym4. Any but the default needs that package.</source>
      <translation>Ein Name aus PyWavelets, etwa sym4. Jeder außer der Vorgabe benötigt dieses Paket.</translation>
    </message>
    <message>
      <source>A WAVELET other than {default}</source>
      <translation>Ein anderes WAVELET als {default}</translation>
    </message>
    <message>
      <source>A day, before and after</source>
      <translation>Pro Tag, vorher und nachher</translation>
    </message>
    <message>
      <source>A field of the tracks, such as vessel type, whose values are counted apart. A trip or a stay takes the value that most of its fixes have.</source>
      <translation>Ein Feld der Tracks, etwa der Schiffstyp, dessen Werte getrennt gezählt werden. Eine Fahrt oder ein Aufenthalt erhält den Wert, den die meisten zugehörigen Positionen haben.</translation>
    </message>
    <message>
      <source>A field such as vessel type or period. The profiles and the report count its values on each route or link. A trajectory takes the value that most of its fixes have.</source>
      <translation>Ein Feld wie Schiffstyp oder Zeitraum. Die Profile und der Bericht zählen seine Werte auf jeder Route oder Kante. Eine Trajektorie erhält den Wert, den die meisten ihrer Positionen haben.</translation>
    </message>
    <message>
      <source>A line for each link and direction, with its nodes, count and median speed.</source>
      <translation>Eine Linie je Kante und Richtung, mit Knoten, Zählwert und Median der Geschwindigkeit.</translation>
    </message>
    <message>
      <source>A line for each ordered pair of places, with its trips and their usual time.</source>
      <translation>Eine Linie je geordnetem Paar von Orten, mit den Fahrten und ihrer üblichen Dauer.</translation>
    </message>
    <message>
      <source>A line for each stretch of each route, with its trips, speed, travel time and delay.</source>
      <translation>Eine Linie je Teilstück jeder Route, mit Fahrten, Geschwindigkeit, Fahrzeit und Verlustzeit.</translation>
    </message>
    <message>
      <source>A line for each stretch that makes a track odd, with its reason: detour, loop, wrong_way, stop, slow, fast or alone.</source>
      <translation>Eine Linie je Teilstück, das einen Track auffällig macht, mit dem Grund: detour (Umweg), loop (Schleife), wrong_way (falsche Richtung), stop (Halt), slow (langsam), fast (schnell) oder alone (allein).</translation>
    </message>
    <message>
      <source>A line for each trajectory, with time as M.</source>
      <translation>Eine Linie je Trajektorie, mit der Zeit als M-Wert.</translation>
    </message>
    <message>
      <source>A line from each shape to each that comes next, with its trips and travel times.</source>
      <translation>Eine Linie von jeder Geometrie zu jeder nächstfolgenden, mit Fahrten und Fahrzeiten.</translation>
    </message>
    <message>
      <source>A line has a NaN or infinite coordinate: remove that fix.</source>
      <translation>Eine Linie hat eine Koordinate, die NaN oder unendlich ist: diese Position entfernen.</translation>
    </message>
    <message>
      <source>A point for each crossing, with its object, time, direction and speed.</source>
      <translation>Ein Punkt je Querung, mit Objekt, Zeit, Richtung und Geschwindigkeit.</translation>
    </message>
    <message>
      <source>A point for each place, with its visits and the usual length of a stay.</source>
      <translation>Ein Punkt je Ort, mit seinen Besuchen und der üblichen Aufenthaltsdauer.</translation>
    </message>
    <message>
      <source>A point for each stop, with its object, its place and its times.</source>
      <translation>Ein Punkt je Halt, mit Objekt, Ort und Zeiten.</translation>
    </message>
    <message>
      <source>A point for each visit, with its object, its zone and its times.</source>
      <translation>Ein Punkt je Besuch, mit Objekt, Zone und Zeiten.</translation>
    </message>
    <message>
      <source>A polygon around the bulk of each route's tracks.</source>
      <translation>Ein Polygon um den Großteil der Tracks jeder Route.</translation>
    </message>
    <message>
      <source>A route has at most {most:,} sections: give a SECTION_LENGTH over {least:g}.</source>
      <translation>Eine Route hat höchstens {most:,} Abschnitte: für SECTION_LENGTH mehr als {least:g} angeben.</translation>
    </message>
    <message>
      <source>A route needs several tracks that go the same way from end to end, more closely than chance would have them. Traffic Network shows the ways that tracks share in part.</source>
      <translation>Eine Route braucht mehrere Tracks, die von Anfang bis Ende denselben Weg nehmen, enger beieinander, als der Zufall es ergäbe. „Verkehrsnetz“ zeigt die Wege, die Tracks teilweise gemeinsam haben.</translation>
    </message>
    <message>
      <source>A row for each key, with its counts a day, their ratio, and if it changed.</source>
      <translation>Eine Zeile je Schlüssel, mit den Zählwerten pro Tag, ihrem Verhältnis und der Angabe, ob er sich verändert hat.</translation>
    </message>
    <message>
      <source>A saved templates layer, or any line layer of routes, in any CRS.</source>
      <translation>Ein gespeicherter Vorlagenlayer oder ein beliebiger Linienlayer mit Routen, in beliebigem KBS.</translation>
    </message>
    <message>
      <source>A table of counts for each route or link: by starting hour and weekday in the time zone, and by the values of the field to count by. Routes also get their travel times and headways.</source>
      <translation>Eine Tabelle mit Zählwerten je Route oder Kante: nach Startstunde und Wochentag in der Zeitzone und nach den Werten des Felds, nach dem gezählt wird. Routen erhalten auch ihre Fahrzeiten und Folgezeiten.</translation>
    </message>
    <message>
      <source>A table of crossings by gate, direction, period and group.</source>
      <translation>Eine Tabelle der Querungen nach Zähllinie, Richtung, Zeitraum und Gruppe.</translation>
    </message>
    <message>
      <source>A table of entries, and the most inside at once, by zone, period and group.</source>
      <translation>Eine Tabelle der Eintritte und der höchsten gleichzeitigen Belegung nach Zone, Zeitraum und Gruppe.</translation>
    </message>
    <message>
      <source>A table of the links that each trajectory used, in order, and when.</source>
      <translation>Eine Tabelle der Kanten, die jede Trajektorie genutzt hat, der Reihe nach und mit Zeit.</translation>
    </message>
    <message>
      <source>A track has unequal numbers of times and of positions.</source>
      <translation>Ein Track hat unterschiedlich viele Zeiten und Positionen.</translation>
    </message>
    <message>
      <source>A trajectory needs two fixes in different places: check ID_FIELD and MAX_GAP.</source>
      <translation>Eine Trajektorie braucht zwei Positionen an verschiedenen Orten: ID_FIELD und MAX_GAP prüfen.</translation>
    </message>
    <message>
      <source>A trip ends where the object stays for a quarter of an hour, falls silent while parked, or turns round at the terminal of its line. A round trip runs from its base, such as a home, nest, port or depot, back to it.</source>
      <translation>Eine Fahrt endet, wo sich das Objekt eine Viertelstunde aufhält, im Stand verstummt oder an der Endstelle seiner Linie wendet. Eine Rundfahrt führt von seiner Basis, etwa Wohnung, Nest, Hafen oder Betriebshof, dorthin zurück.</translation>
    </message>
    <message>
      <source>AXIS is each trajectory's own duration, and {count} have none: set END_TIME_FIELD for lines, remove them, or use AXIS 0.</source>
      <translation>AXIS ist die eigene Dauer jeder Trajektorie, und {count} haben keine: bei Linien END_TIME_FIELD setzen, sie entfernen oder AXIS 0 verwenden.</translation>
    </message>
    <message>
      <source>AXIS is the data's lifespan, but every fix has the same time: check TIME_FIELD, or use AXIS 0.</source>
      <translation>AXIS ist die Zeitspanne der Daten, aber alle Positionen haben dieselbe Zeit: TIME_FIELD prüfen oder AXIS 0 verwenden.</translation>
    </message>
    <message>
      <source>AXIS is time of day, but the input's time is a counter: give real times (see TIME_FORMAT), or use another AXIS.</source>
      <translation>AXIS ist die Tageszeit, aber die Zeit der Eingabe ist ein Zähler: echte Zeiten angeben (siehe TIME_FORMAT) oder AXIS ändern.</translation>
    </message>
    <message>
      <source>Accuracy field (points, metres)</source>
      <translation>Genauigkeitsfeld (Punkte, Meter)</translation>
    </message>
    <message>
      <source>Add the run's layer of tracks to see a route's profile.</source>
      <translation>Fügen Sie den Track-Layer des Laufs hinzu, um das Profil einer Route zu sehen.</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>All links: {links:,}</source>
      <translation>Alle Kanten: {links:,}</translation>
    </message>
    <message>
      <source>All rows, day by day</source>
      <translation>Alle Zeilen, Tag für Tag</translation>
    </message>
    <message>
      <source>All tracks ({drawn:,} drawn).</source>
      <translation>Alle Tracks ({drawn:,} gezeichnet).</translation>
    </message>
    <message>
      <source>All tracks beside the sample, and how cover and fit grow with size.</source>
      <translation>Alle Tracks neben der Stichprobe, und wie Abdeckung und Anpassung mit dem Umfang wachsen.</translation>
    </message>
    <message>
      <source>All tracks with their representative</source>
      <translation>Alle Tracks mit ihrem Repräsentanten</translation>
    </message>
    <message>
      <source>Among many keys, an interval misses 1 by chance for one in twenty.</source>
      <translation>Unter vielen Schlüsseln verfehlt jedes zwanzigste Intervall die 1 durch Zufall.</translation>
    </message>
    <message>
      <source>An IANA name, such as Europe/Berlin: the zone of times that state none. Left out, UTC. Stored times are always UTC.</source>
      <translation>Ein IANA-Name wie Europe/Berlin: die Zone für Zeiten, die keine nennen. Ohne Angabe UTC. Gespeicherte Zeiten sind immer UTC.</translation>
    </message>
    <message>
      <source>An hour repeats in the times, as when the clocks go back. If they are local times, set TIME_ZONE, such as Europe/Berlin, to keep and order that hour's fixes.</source>
      <translation>In den Zeiten wiederholt sich eine Stunde, wie am Ende der Sommerzeit. Sind es Ortszeiten, TIME_ZONE setzen, etwa auf Europe/Berlin, um die Positionen dieser Stunde zu behalten und zu ordnen.</translation>
    </message>
    <message>
      <source>An output would replace '{file}' in FOLDER: give it another file.</source>
      <translation>Eine Ausgabe würde '{file}' in FOLDER ersetzen: eine andere Datei angeben.</translation>
    </message>
    <message>
      <source>Any layer or table that has a key and a time in each row.</source>
      <translation>Jeder Layer und jede Tabelle mit einem Schlüssel und einer Zeit in jeder Zeile.</translation>
    </message>
    <message>
      <source>As published</source>
      <translation>Wie veröffentlicht</translation>
    </message>
    <message>
      <source>As published, sampling takes at most {limit:,} regions (trajectories × PERIODS), and this input has {count:,}: use the automatic METHOD, or lower PERIODS.</source>
      <translation>Wie veröffentlicht erlaubt die Stichprobe höchstens {limit:,} Regionen (Trajektorien × PERIODS), diese Eingabe hat aber {count:,}: METHOD auf automatisch setzen oder PERIODS verringern.</translation>
    </message>
    <message>
      <source>Assign to Templates</source>
      <translation>Vorlagen zuordnen</translation>
    </message>
    <message>
      <source>Assigned</source>
      <translation>Zugeordnet</translation>
    </message>
    <message>
      <source>Assigned tracks</source>
      <translation>Zugeordnete Tracks</translation>
    </message>
    <message>
      <source>At a stop</source>
      <translation>An einem Halt</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Automatic gives the best routes. As published follows the paper; it is slow, and gives many small clusters.</source>
      <translation>„Automatisch“ ergibt die besten Routen. „Wie veröffentlicht“ folgt dem Artikel, ist langsam und ergibt viele kleine Cluster.</translation>
    </message>
    <message>
      <source>Automatic gives the best sample. As published follows the paper, and is slow.</source>
      <translation>„Automatisch“ ergibt die beste Stichprobe. „Wie veröffentlicht“ folgt dem Artikel und ist langsam.</translation>
    </message>
    <message>
      <source>Backward</source>
      <translation>Rückwärts</translation>
    </message>
    <message>
      <source>Bearing</source>
      <translation>Azimut</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Blue is the nearest route, #{id}.</source>
      <translation>Blau ist die nächstgelegene Route, #{id}.</translation>
    </message>
    <message>
      <source>Blue is the usual way, as {track} went.</source>
      <translation>Blau ist der übliche Weg, wie ihn {track} nahm.</translation>
    </message>
    <message>
      <source>Broad</source>
      <translation>Grob</translation>
    </message>
    <message>
      <source>Broad joins the variants of a route, and fine tells them apart. Each finer level divides the routes of the one before, though a track on a border may move.</source>
      <translation>Grob fasst die Varianten einer Route zusammen, fein unterscheidet sie. Jede feinere Stufe unterteilt die Routen der vorigen, wobei ein Track an einer Grenze wechseln kann.</translation>
    </message>
    <message>
      <source>Build Trajectories</source>
      <translation>Trajektorien erzeugen</translation>
    </message>
    <message>
      <source>Build Trajectories from Files</source>
      <translation>Trajektorien aus Dateien erzeugen</translation>
    </message>
    <message>
      <source>By starting hour</source>
      <translation>Nach Startstunde</translation>
    </message>
    <message>
      <source>CLUSTERS is {clusters}, but only {most} can be formed: lower it or MIN_SIZE, or leave it out.</source>
      <translation>CLUSTERS ist {clusters}, aber es lassen sich nur {most} bilden: den Wert oder MIN_SIZE verringern oder ihn leer lassen.</translation>
    </message>
    <message>
      <source>COUNTS would have {rows:,.0f} rows, and the limit is {most:,}: give a longer INTERVAL, fewer shapes or groups, or leave COUNTS out.</source>
      <translation>COUNTS hätte {rows:,.0f} Zeilen, die Grenze liegt bei {most:,}: INTERVAL verlängern, weniger Geometrien oder Gruppen verwenden oder COUNTS weglassen.</translation>
    </message>
    <message>
      <source>CRS is '{value}', which QGIS does not know: give one such as EPSG:32632.</source>
      <translation>Der Parameter CRS ist '{value}', was QGIS nicht kennt: ein KBS wie EPSG:32632 angeben.</translation>
    </message>
    <message>
      <source>CRS of the coordinates (tables)</source>
      <translation>KBS der Koordinaten (Tabellen)</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Cell size (metres)</source>
      <translation>Zellengröße (Meter)</translation>
    </message>
    <message>
      <source>Changed: {count:,} of {keys:,}</source>
      <translation>Verändert: {count:,} von {keys:,}</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Veränderungen</translation>
    </message>
    <message>
      <source>Check TIME_FIELD and TIME_FORMAT.</source>
      <translation>Prüfen Sie TIME_FIELD und TIME_FORMAT.</translation>
    </message>
    <message>
      <source>Check the layer's CRS, and that X and Y are not swapped.</source>
      <translation>Prüfen Sie das KBS des Layers und ob X und Y vertauscht sind.</translation>
    </message>
    <message>
      <source>Check which columns hold the coordinates.</source>
      <translation>Prüfen Sie, welche Spalten die Koordinaten enthalten.</translation>
    </message>
    <message>
      <source>Choose a TIME_FIELD that differs from fix to fix.</source>
      <translation>Wählen Sie für TIME_FIELD ein Feld, das sich von Position zu Position ändert.</translation>
    </message>
    <message>
      <source>Choose a TRIP_FIELD that has values.</source>
      <translation>Wählen Sie für TRIP_FIELD ein Feld mit Werten.</translation>
    </message>
    <message>
      <source>Choose an ID_FIELD that has values.</source>
      <translation>Wählen Sie für ID_FIELD ein Feld mit Werten.</translation>
    </message>
    <message>
      <source>Click a route to see its trips, or several to merge them.</source>
      <translation>Klicken Sie auf eine Route, um ihre Fahrten zu sehen, oder auf mehrere, um sie zusammenzuführen.</translation>
    </message>
    <message>
      <source>Cluster One Layer, Assign Another</source>
      <translation>Einen Layer clustern, einen anderen zuordnen</translation>
    </message>
    <message>
      <source>Clustered tracks</source>
      <translation>Geclusterte Tracks</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>Cluster</translation>
    </message>
    <message>
      <source>Clusters found</source>
      <translation>Gefundene Cluster</translation>
    </message>
    <message>
      <source>Clusters found: {clusters:,}, with {outliers:,} outliers</source>
      <translation>Gefundene Cluster: {clusters:,}, Ausreißer: {outliers:,}</translation>
    </message>
    <message>
      <source>Coarse threshold (0 to 1)</source>
      <translation>Grober Schwellenwert (0 bis 1)</translation>
    </message>
    <message>
      <source>Coarse σ</source>
      <translation>Grobes σ</translation>
    </message>
    <message>
      <source>Coarse-to-Fine Clustering</source>
      <translation>Grob-zu-fein-Clustering</translation>
    </message>
    <message>
      <source>Compare Periods</source>
      <translation>Zeiträume vergleichen</translation>
    </message>
    <message>
      <source>Compare tracks by</source>
      <translation>Tracks vergleichen nach</translation>
    </message>
    <message>
      <source>Copied to each trajectory from its first fix that has a value. Lines keep all their fields.</source>
      <translation>Werden aus der ersten Position mit einem Wert in jede Trajektorie kopiert. Linien behalten alle ihre Felder.</translation>
    </message>
    <message>
      <source>Corridors</source>
      <translation>Korridore</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Count at Gates</source>
      <translation>An Zähllinien zählen</translation>
    </message>
    <message>
      <source>Count by field</source>
      <translation>Nach Feld zählen</translation>
    </message>
    <message>
      <source>Count field</source>
      <translation>Anzahlfeld</translation>
    </message>
    <message>
      <source>Counted by</source>
      <translation>Gezählt nach</translation>
    </message>
    <message>
      <source>Counted gates</source>
      <translation>Zähllinien mit Zählwerten</translation>
    </message>
    <message>
      <source>Counted zones</source>
      <translation>Zonen mit Zählwerten</translation>
    </message>
    <message>
      <source>Counting period (seconds)</source>
      <translation>Zählintervall (Sekunden)</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Zählwerte</translation>
    </message>
    <message>
      <source>Counts the crossings of drawn lines, by direction, period and group.</source>
      <translation>Zählt die Querungen gezeichneter Linien nach Richtung, Zeitraum und Gruppe.</translation>
    </message>
    <message>
      <source>Counts the rows of each route, link, place, gate or zone a day, before and after a date, and says which changed by more than their days scatter.
Give it clustered or assigned tracks, passages, crossings or visits, made in one run over both periods, or any table with a key and a time.
Weekdays are matched with weekdays. Days with no data, and part days, are left out. It needs two whole days on each side, and two weeks or more show far more.</source>
      <translation>Zählt die Zeilen jeder Route, Kante, Zähllinie oder Zone und jedes Orts pro Tag, vor und nach einem Datum, und gibt an, welche sich stärker verändert haben, als ihre Tage streuen.
Geben Sie geclusterte oder zugeordnete Tracks, Durchfahrten, Querungen oder Besuche aus einem einzigen Lauf über beide Zeiträume an, oder eine beliebige Tabelle mit Schlüssel und Zeit.
Wochentage werden mit Wochentagen verglichen. Tage ohne Daten und unvollständige Tage werden ausgelassen. Nötig sind zwei ganze Tage auf jeder Seite; zwei Wochen oder mehr zeigen weit mehr.</translation>
    </message>
    <message>
      <source>Cover: the share of all track length that has a sampled track within {width}, heading the same way.</source>
      <translation>Abdeckung: der Anteil der gesamten Tracklänge, bei dem innerhalb von {width} ein Track der Stichprobe in gleicher Richtung verläuft.</translation>
    </message>
    <message>
      <source>Covers part of its route</source>
      <translation>Deckt einen Teil seiner Route ab</translation>
    </message>
    <message>
      <source>Crossings</source>
      <translation>Querungen</translation>
    </message>
    <message>
      <source>Crossings backward</source>
      <translation>Querungen rückwärts</translation>
    </message>
    <message>
      <source>Crossings forward</source>
      <translation>Querungen vorwärts</translation>
    </message>
    <message>
      <source>Crossings: {count:,}. Gates crossed: {used:,} of {all:,}</source>
      <translation>Querungen: {count:,}. Gequerte Zähllinien: {used:,} von {all:,}</translation>
    </message>
    <message>
      <source>Cut tracks into round trips from a base</source>
      <translation>Tracks in Rundfahrten ab einer Basis teilen</translation>
    </message>
    <message>
      <source>Cut tracks into trips automatically</source>
      <translation>Tracks automatisch in Fahrten teilen</translation>
    </message>
    <message>
      <source>Cuts each object's fixes into trips, drops the shortest, then finds the typical routes among the rest. The cut is automatic unless you give a stop radius and a stop duration.</source>
      <translation>Teilt die Positionen jedes Objekts in Fahrten, verwirft die kürzesten und findet unter den übrigen die typischen Routen. Die Teilung erfolgt automatisch, sofern Sie nicht Halteradius und Haltedauer angeben.</translation>
    </message>
    <message>
      <source>DATE_FIELD holds no dates: choose another, or set TIME_FORMAT.</source>
      <translation>DATE_FIELD enthält keine Datumsangaben: ein anderes Feld wählen oder TIME_FORMAT setzen.</translation>
    </message>
    <message>
      <source>Date field</source>
      <translation>Datumsfeld</translation>
    </message>
    <message>
      <source>Dates such as '{value}' can be read in more than one order: set TIME_FORMAT to '{one}' or '{other}'.</source>
      <translation>Datumsangaben wie '{value}' lassen sich in mehr als einer Reihenfolge lesen: TIME_FORMAT auf '{one}' oder '{other}' setzen.</translation>
    </message>
    <message>
      <source>Day by day</source>
      <translation>Tag für Tag</translation>
    </message>
    <message>
      <source>Days compared: {before:,} before and {after:,} after, {how}</source>
      <translation>Verglichene Tage: {before:,} vorher und {after:,} nachher, {how}</translation>
    </message>
    <message>
      <source>Days left out, {why}: {count:,} ({dates})</source>
      <translation>Ausgelassene Tage, {why}: {count:,} ({dates})</translation>
    </message>
    <message>
      <source>Delay</source>
      <translation>Verlustzeit</translation>
    </message>
    <message>
      <source>Delay along the route</source>
      <translation>Verlustzeit entlang der Route</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete routes</source>
      <translation>Routen löschen</translation>
    </message>
    <message>
      <source>Detail</source>
      <translation>Detailgrad</translation>
    </message>
    <message>
      <source>Deviations</source>
      <translation>Abweichungen</translation>
    </message>
    <message>
      <source>Deviations (odd stretches)</source>
      <translation>Abweichungen (auffällige Teilstücke)</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Richtung</translation>
    </message>
    <message>
      <source>Direction bins</source>
      <translation>Richtungsklassen</translation>
    </message>
    <message>
      <source>Direction group</source>
      <translation>Richtungsgruppe</translation>
    </message>
    <message>
      <source>Directions</source>
      <translation>Richtungen</translation>
    </message>
    <message>
      <source>Distance along the track</source>
      <translation>Strecke entlang des Tracks</translation>
    </message>
    <message>
      <source>Distance compares paths alone. Duration also compares their pace: how fast they go, and where they are slow. With the last two, tracks are alike only if they also happen at a similar time.</source>
      <translation>Die Strecke vergleicht nur die Wege. Die Dauer vergleicht auch das Tempo: wie schnell sie sind und wo langsam. Bei den letzten beiden sind Tracks nur ähnlich, wenn sie auch zu ähnlicher Zeit stattfinden.</translation>
    </message>
    <message>
      <source>Does what Build Trajectories does, for a folder with a file for each day, ride or device. An object's fixes are joined across files, so no trip ends at midnight.
Type the names of the id and time fields, with a semicolon between several. Columns are matched by name, in any order. With no id field, each file's name is its id. GPX, KML tracks and Flightradar24's CSV files need no field set.
A file that cannot be read stops the run, and the message names it.</source>
      <translation>Arbeitet wie „Trajektorien erzeugen“, aber für einen Ordner mit einer Datei je Tag, Tour oder Gerät. Die Positionen eines Objekts werden über Dateien hinweg verbunden, sodass keine Fahrt um Mitternacht endet.
Geben Sie die Namen der ID- und Zeitfelder ein, mehrere durch Semikolon getrennt. Spalten werden am Namen erkannt, in beliebiger Reihenfolge. Ohne ID-Feld ist der Name jeder Datei ihre ID. Für GPX, KML-Tracks und CSV-Dateien von Flightradar24 ist kein Feld nötig.
Eine unlesbare Datei bricht den Lauf ab, und die Meldung nennt sie.</translation>
    </message>
    <message>
      <source>Draw a line across a road, a channel or a doorway. This counts who crosses it, which way and when, and times the trips from each line to the next. With a gate on each arm of a junction, the flows are a turning count.
Forward is from the line's left to its right, facing the way that it was drawn. An object counts once it is clear of the line on the far side, so a queue on the line counts once, and a vehicle parked on it never.</source>
      <translation>Zeichnen Sie eine Linie quer über eine Straße, ein Fahrwasser oder einen Eingang. Gezählt wird, wer sie wann und in welcher Richtung quert, und die Fahrzeit von jeder Linie zur nächsten wird gemessen. Mit einer Zähllinie auf jedem Arm eines Knotenpunkts ergeben die Ströme eine Knotenstromzählung.
Vorwärts heißt von der linken zur rechten Seite der Linie, in Zeichenrichtung gesehen. Ein Objekt zählt, sobald es die Linie auf der anderen Seite hinter sich gelassen hat; im Stau auf der Linie zählt es also einmal, ein darauf geparktes Fahrzeug nie.</translation>
    </message>
    <message>
      <source>Drop fixes faster than (metres a second)</source>
      <translation>Positionen verwerfen, die schneller sind als (Meter pro Sekunde)</translation>
    </message>
    <message>
      <source>Drop trajectories shorter than (metres)</source>
      <translation>Trajektorien verwerfen, die kürzer sind als (Meter)</translation>
    </message>
    <message>
      <source>Drops fixes that imply a higher speed. Left out, those off the object's most plausible path are dropped. 0 keeps every fix.</source>
      <translation>Verwirft Positionen, die eine höhere Geschwindigkeit voraussetzen. Ohne Angabe werden die abseits des plausibelsten Wegs des Objekts verworfen. 0 behält jede Position.</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Duration after</source>
      <translation>Dauer nachher</translation>
    </message>
    <message>
      <source>Duration before</source>
      <translation>Dauer vorher</translation>
    </message>
    <message>
      <source>Duration, 90th percentile</source>
      <translation>Dauer, 90. Perzentil</translation>
    </message>
    <message>
      <source>END_TIME_FIELD is for lines, and is ignored.</source>
      <translation>END_TIME_FIELD gilt für Linien und wird ignoriert.</translation>
    </message>
    <message>
      <source>END_TIME_FIELD needs a start time: set TIME_FIELD too.</source>
      <translation>END_TIME_FIELD benötigt eine Startzeit: auch TIME_FIELD setzen.</translation>
    </message>
    <message>
      <source>Each fix's stated error. Left out, the column named like accuracy.</source>
      <translation>Der angegebene Fehler jeder Position. Ohne Angabe die Spalte mit einem Namen wie accuracy.</translation>
    </message>
    <message>
      <source>Each gate, with its crossings in each direction.</source>
      <translation>Jede Zähllinie mit ihren Querungen je Richtung.</translation>
    </message>
    <message>
      <source>Each input feature that is in no trajectory, with the reason.</source>
      <translation>Jedes Eingabeobjekt, das zu keiner Trajektorie gehört, mit dem Grund.</translation>
    </message>
    <message>
      <source>Each level halves the detail that is kept. Left out, it is 2 as published or with a wavelet, and otherwise 0, for no smoothing.</source>
      <translation>Jede Stufe halbiert die erhaltenen Details. Ohne Angabe gilt 2 bei „Wie veröffentlicht“ oder mit einem Wavelet, sonst 0, also keine Glättung.</translation>
    </message>
    <message>
      <source>Each track's own duration</source>
      <translation>Eigene Dauer jedes Tracks</translation>
    </message>
    <message>
      <source>Each zone, with its visits, and the time and the distance spent inside.</source>
      <translation>Jede Zone mit ihren Besuchen sowie der darin verbrachten Zeit und zurückgelegten Strecke.</translation>
    </message>
    <message>
      <source>End time</source>
      <translation>Endzeit</translation>
    </message>
    <message>
      <source>End time field (lines)</source>
      <translation>Endzeitfeld (Linien)</translation>
    </message>
    <message>
      <source>Entries</source>
      <translation>Eintritte</translation>
    </message>
    <message>
      <source>Every input row, with its trip, or its stop, or the reason for skipping it.</source>
      <translation>Jede Eingabezeile mit ihrer Fahrt, ihrem Halt oder dem Grund, aus dem sie übersprungen wurde.</translation>
    </message>
    <message>
      <source>Every part of these lines has only one vertex: use the points instead, such as the track_points layer of a GPX file.</source>
      <translation>Jeder Teil dieser Linien hat nur einen Stützpunkt: stattdessen die Punkte verwenden, etwa den Layer track_points einer GPX-Datei.</translation>
    </message>
    <message>
      <source>Every track cut into even stretches; the more votes, the more typical.</source>
      <translation>Jeder Track in gleichförmige Teilstücke geteilt; je mehr Stimmen, desto typischer.</translation>
    </message>
    <message>
      <source>Every track, with its route, its oddness and the reason for that.</source>
      <translation>Jeder Track mit seiner Route, seiner Auffälligkeit und dem Grund dafür.</translation>
    </message>
    <message>
      <source>Every track, with the kept track that stands for it and the gap to that one.</source>
      <translation>Jeder Track mit dem behaltenen Track, der für ihn steht, und dem Abstand zu diesem.</translation>
    </message>
    <message>
      <source>FOLDER has no file of tracks that matches '{pattern}'.</source>
      <translation>FOLDER enthält keine Datei mit Tracks, die zu '{pattern}' passt.</translation>
    </message>
    <message>
      <source>FOLDER is '{path}', which is not a folder.</source>
      <translation>FOLDER ist '{path}', also kein Ordner.</translation>
    </message>
    <message>
      <source>Features inside stops, which are used too: {count:,}</source>
      <translation>Eingabeobjekte in Halten, die ebenfalls verwendet werden: {count:,}</translation>
    </message>
    <message>
      <source>Features read: {count:,}</source>
      <translation>Gelesene Eingabeobjekte: {count:,}</translation>
    </message>
    <message>
      <source>Features skipped: {count:,}</source>
      <translation>Übersprungene Eingabeobjekte: {count:,}</translation>
    </message>
    <message>
      <source>Fewer</source>
      <translation>Weniger</translation>
    </message>
    <message>
      <source>Fewest passages on a link</source>
      <translation>Mindestzahl der Durchfahrten je Kante</translation>
    </message>
    <message>
      <source>Fields to keep (points)</source>
      <translation>Zu behaltende Felder (Punkte)</translation>
    </message>
    <message>
      <source>File pattern</source>
      <translation>Dateimuster</translation>
    </message>
    <message>
      <source>Finds each visit to a berth, a depot, a reserve or any other area, from entering to leaving, stays included. It also gives the most that were inside at once, and a table of origins and destinations. With a grid as the zones, it makes a density map by time, distance or objects.
Zones are polygons, or points with a radius, and may overlap. A visit ends once its object is clear of the edge, so one that is moored there makes at most one.</source>
      <translation>Findet jeden Besuch an einem Liegeplatz, in einem Betriebshof, einem Schutzgebiet oder einem anderen Gebiet, vom Eintritt bis zum Verlassen, einschließlich der Aufenthalte. Dazu kommen die höchste gleichzeitige Belegung und eine Quelle-Ziel-Tabelle. Mit einem Gitter als Zonen entsteht eine Dichtekarte nach Zeit, Strecke oder Objekten.
Zonen sind Polygone oder Punkte mit einem Radius und dürfen sich überlappen. Ein Besuch endet, sobald das Objekt den Rand hinter sich gelassen hat; eines, das dort festgemacht hat, ergibt also höchstens einen.</translation>
    </message>
    <message>
      <source>Finds the lanes that tracks share, and counts the traffic each way.</source>
      <translation>Findet die Fahrwege, die Tracks gemeinsam nutzen, und zählt den Verkehr je Richtung.</translation>
    </message>
    <message>
      <source>Finds the places where objects stop, then says which have more or fewer stops a day after a date than before it. It needs two whole days on each side, and two weeks or more show far more.</source>
      <translation>Findet die Orte, an denen Objekte halten, und zeigt, welche nach einem Datum mehr oder weniger Halte pro Tag haben als davor. Nötig sind zwei ganze Tage auf jeder Seite; zwei Wochen oder mehr zeigen weit mehr.</translation>
    </message>
    <message>
      <source>Finds the routes, links, gates or zones whose traffic really changed.</source>
      <translation>Findet die Routen, Kanten, Zähllinien oder Zonen, deren Verkehr sich wirklich verändert hat.</translation>
    </message>
    <message>
      <source>Finds the typical routes, who uses them, and the odd tracks.</source>
      <translation>Findet die typischen Routen, ihre Nutzer und die auffälligen Tracks.</translation>
    </message>
    <message>
      <source>Finds where each object stays or turns round, groups those stops into places such as berths, depots and terminals, and counts the trips from each place to each other.
Set the field that names each object and the field that holds the time. What counts as a stop comes from each object's own track, unless you give a stop radius and a stop duration.
Tracks that are trips already give their places from where they begin and end. A flow bends to the right of its way, so the two directions lie apart; round trips are a small ring.</source>
      <translation>Findet, wo sich jedes Objekt aufhält oder wendet, fasst diese Halte zu Orten wie Liegeplätzen, Betriebshöfen und Endstellen zusammen und zählt die Fahrten von jedem Ort zu jedem anderen.
Geben Sie das Feld an, das jedes Objekt benennt, und das Feld mit der Zeit. Was als Halt gilt, ergibt sich aus dem eigenen Track jedes Objekts, sofern Sie nicht Halteradius und Haltedauer angeben.
Bei Tracks, die bereits Fahrten sind, ergeben sich die Orte aus Anfang und Ende. Ein Strom ist in Fahrtrichtung nach rechts gebogen, sodass beide Richtungen getrennt liegen; Rundfahrten sind ein kleiner Ring.</translation>
    </message>
    <message>
      <source>Finds where objects stay, and the trips between those places.</source>
      <translation>Findet, wo sich Objekte aufhalten, und die Fahrten zwischen diesen Orten.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Fein</translation>
    </message>
    <message>
      <source>Fine threshold (metres, over all points)</source>
      <translation>Feiner Schwellenwert (Meter, über alle Punkte)</translation>
    </message>
    <message>
      <source>Fine σ (metres, over all points)</source>
      <translation>Feines σ (Meter, über alle Punkte)</translation>
    </message>
    <message>
      <source>Fit: how much of the mean gap to a single track the sample removes. Where the curve is flat, more tracks add little.</source>
      <translation>Anpassung: wie viel des mittleren Abstands zu einem einzelnen Track die Stichprobe beseitigt. Wo die Kurve flach ist, bringen weitere Tracks wenig.</translation>
    </message>
    <message>
      <source>Fixes</source>
      <translation>Positionen</translation>
    </message>
    <message>
      <source>Fixes to Changes at Places</source>
      <translation>Von Positionen zu Veränderungen an Orten</translation>
    </message>
    <message>
      <source>Fixes to Trips to Routes</source>
      <translation>Von Positionen über Fahrten zu Routen</translation>
    </message>
    <message>
      <source>Flows</source>
      <translation>Ströme</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>For a table with no geometry. Left out, the column named like latitude, or y.</source>
      <translation>Für eine Tabelle ohne Geometrie. Ohne Angabe die Spalte mit einem Namen wie latitude oder y.</translation>
    </message>
    <message>
      <source>For a table with no geometry. Left out, the column named like longitude, or x.</source>
      <translation>Für eine Tabelle ohne Geometrie. Ohne Angabe die Spalte mit einem Namen wie longitude oder x.</translation>
    </message>
    <message>
      <source>For points, the date-time, text or number that orders the fixes. For lines, the start time; lines with time as M need none.</source>
      <translation>Bei Punkten das Datum mit Uhrzeit, der Text oder die Zahl, wonach die Positionen geordnet werden. Bei Linien die Startzeit; Linien mit der Zeit als M-Wert brauchen keines.</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Vorwärts</translation>
    </message>
    <message>
      <source>Found in the data: {values}</source>
      <translation>In den Daten gefunden: {values}</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>From node</source>
      <translation>Von Knoten</translation>
    </message>
    <message>
      <source>From place</source>
      <translation>Von Ort</translation>
    </message>
    <message>
      <source>GDAL cannot read the file again: check that it is whole and still there.</source>
      <translation>GDAL kann die Datei nicht erneut lesen: prüfen, ob sie vollständig und noch vorhanden ist.</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Zugewinn</translation>
    </message>
    <message>
      <source>Gain: the votes that each further track brings. Below zero, the sample already has tracks like it.</source>
      <translation>Zugewinn: die Stimmen, die jeder weitere Track bringt. Unter null enthält die Stichprobe bereits ähnliche Tracks.</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Abstand</translation>
    </message>
    <message>
      <source>Gate</source>
      <translation>Zähllinie</translation>
    </message>
    <message>
      <source>Gates</source>
      <translation>Zähllinien</translation>
    </message>
    <message>
      <source>Give a group for each trajectory, and then for each stop or for none.</source>
      <translation>Für jede Trajektorie eine Gruppe angeben, danach für jeden Halt oder für keinen.</translation>
    </message>
    <message>
      <source>Give one line or more, each as two or more (x, y) rows.</source>
      <translation>Mindestens eine Linie angeben, jede mit mindestens zwei Zeilen (x, y).</translation>
    </message>
    <message>
      <source>Give the result of build, such as build(data=frame, ...).</source>
      <translation>Das Ergebnis von build angeben, etwa build(data=frame, ...).</translation>
    </message>
    <message>
      <source>Give x and y: as columns, or as names in data=frame.</source>
      <translation>x und y angeben: als Spalten oder als Namen in data=frame.</translation>
    </message>
    <message>
      <source>Gives each track the known route that it follows, or none if it is off route or goes the wrong way.
The routes are the templates saved by Coarse-to-Fine Clustering, or any lines that you drew, in the direction of travel and from end to end.
A track's result depends only on itself and the routes, so an archive can be processed file by file. Oddness says how far it departs from them; above 1 it is worth a look, and the deviations show where and why.
To find the tracks that are like a chosen one, select that track and give its layer as the routes, with selected features only.</source>
      <translation>Gibt jedem Track die bekannte Route, der er folgt, oder keine, wenn er abseits der Routen oder in falscher Richtung verläuft.
Die Routen sind die von „Grob-zu-fein-Clustering“ gespeicherten Vorlagen oder beliebige Linien, die Sie in Fahrtrichtung und von Anfang bis Ende gezeichnet haben.
Das Ergebnis eines Tracks hängt nur von ihm selbst und den Routen ab, sodass sich ein Archiv Datei für Datei verarbeiten lässt. Die Auffälligkeit gibt an, wie stark er von ihnen abweicht; über 1 lohnt sich ein Blick, und die Abweichungen zeigen, wo und warum.
Um Tracks zu finden, die einem bestimmten ähneln, wählen Sie diesen Track und geben seinen Layer als Routen an, mit „Nur gewählte Objekte“.</translation>
    </message>
    <message>
      <source>Gives exactly this many, however wide. Left out, the detail decides.</source>
      <translation>Ergibt genau so viele, wie breit sie auch sind. Ohne Angabe entscheidet der Detailgrad.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Groups tracks that follow the same route in the same direction, and finds the odd ones. It needs no tuning, and finds the number of routes itself. A route is denser than chance, so tracks that only wander have none.
Each route gets a template: its most typical real track. Save the templates to apply the same routes to new data with Assign to Templates.
A track that is on no route is an outlier, and has no cluster_id. Oddness is another matter: how unlike the traffic around it a track is. Above 1 it is worth a look, and the deviations show where and why.
The method is that of Li, Hu and Hu, A Coarse-to-Fine Strategy for Vehicle Motion Trajectory Clustering.</source>
      <translation>Gruppiert Tracks, die derselben Route in derselben Richtung folgen, und findet die auffälligen. Einstellungen sind nicht nötig, und die Zahl der Routen wird selbst ermittelt. Eine Route ist dichter als der Zufall, daher haben Tracks, die nur umherstreifen, keine.
Jede Route erhält eine Vorlage: ihren typischsten echten Track. Speichern Sie die Vorlagen, um dieselben Routen mit „Vorlagen zuordnen“ auf neue Daten anzuwenden.
Ein Track, der auf keiner Route liegt, ist ein Ausreißer und hat keine cluster_id. Etwas anderes ist die Auffälligkeit: wie sehr sich ein Track vom Verkehr ringsum unterscheidet. Über 1 lohnt sich ein Blick, und die Abweichungen zeigen, wo und warum.
Die Methode stammt von Li, Hu und Hu, A Coarse-to-Fine Strategy for Vehicle Motion Trajectory Clustering.</translation>
    </message>
    <message>
      <source>HOURS is '{value}': give hours from 0 to 23, such as 8 or 7-9,16.</source>
      <translation>HOURS ist '{value}': Stunden von 0 bis 23 angeben, etwa 8 oder 7-9,16.</translation>
    </message>
    <message>
      <source>HOURS needs dates and times: leave it out, or set TIME_FIELD.</source>
      <translation>HOURS benötigt Datum und Uhrzeit: leer lassen oder TIME_FIELD setzen.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>HTML-Dateien (*.html)</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Kurs</translation>
    </message>
    <message>
      <source>Headway</source>
      <translation>Folgezeit</translation>
    </message>
    <message>
      <source>Height at the end (m)</source>
      <translation>Höhe am Ende (m)</translation>
    </message>
    <message>
      <source>Height at the start (m)</source>
      <translation>Höhe am Anfang (m)</translation>
    </message>
    <message>
      <source>Height field (points, metres)</source>
      <translation>Höhenfeld (Punkte, Meter)</translation>
    </message>
    <message>
      <source>Highest level (m)</source>
      <translation>Größte Höhe (m)</translation>
    </message>
    <message>
      <source>Hours for the sections</source>
      <translation>Stunden für die Abschnitte</translation>
    </message>
    <message>
      <source>How far a track may be from a link and still count on it. A larger width merges neighbouring lanes into a simpler map. Left out, it suits the traffic at each place, and only lanes that are denser than chance are shown.</source>
      <translation>Wie weit ein Track von einer Kante entfernt sein darf, um noch auf ihr zu zählen. Eine größere Breite fasst benachbarte Fahrwege zu einer einfacheren Karte zusammen. Ohne Angabe passt sie sich dem Verkehr an jedem Ort an, und nur Fahrwege, die dichter sind als der Zufall, werden gezeigt.</translation>
    </message>
    <message>
      <source>How far away a stretch can be and still vote. 0 is unlimited, and slow.</source>
      <translation>Wie weit ein Teilstück entfernt sein darf, um noch abzustimmen. 0 ist unbegrenzt und langsam.</translation>
    </message>
    <message>
      <source>How finely headings are compared (the paper's N).</source>
      <translation>Wie fein Kurse verglichen werden (N im Artikel).</translation>
    </message>
    <message>
      <source>How finely positions are compared (the paper's r).</source>
      <translation>Wie fein Lagen verglichen werden (r im Artikel).</translation>
    </message>
    <message>
      <source>How large a sample is enough</source>
      <translation>Welcher Stichprobenumfang genügt</translation>
    </message>
    <message>
      <source>How long the object must stay within the stop radius for its trip to end.</source>
      <translation>Wie lange das Objekt im Halteradius bleiben muss, damit seine Fahrt endet.</translation>
    </message>
    <message>
      <source>How many each row stands for. Left out, count in a table of counts, or else 1.</source>
      <translation>Für wie viele jede Zeile steht. Ohne Angabe count in einer Tabelle mit Zählwerten, sonst 1.</translation>
    </message>
    <message>
      <source>How many to keep. Left out, enough to show every route and busy lane.</source>
      <translation>Wie viele behalten werden. Ohne Angabe genug, um jede Route und jeden viel genutzten Fahrweg zu zeigen.</translation>
    </message>
    <message>
      <source>How much the headings in a coarse group may differ (the paper's T^H).</source>
      <translation>Wie stark sich die Kurse in einer groben Gruppe unterscheiden dürfen (T^H im Artikel).</translation>
    </message>
    <message>
      <source>How much the positions in a fine group may differ (the paper's T^S): the root of the summed squared distances between matching points. As published only.</source>
      <translation>Wie stark sich die Lagen in einer feinen Gruppe unterscheiden dürfen (T^S im Artikel): die Wurzel aus der Summe der quadrierten Entfernungen zwischen einander entsprechenden Punkten. Nur bei „Wie veröffentlicht“.</translation>
    </message>
    <message>
      <source>How near stops must be to share a place. Left out, it is 200 m, and follows the length of the trips around where tracks end at no stop.</source>
      <translation>Wie nah Halte beieinander liegen müssen, um zum selben Ort zu gehören. Ohne Angabe 200 m; wo Tracks ohne Halt enden, richtet er sich nach der Länge der umliegenden Fahrten.</translation>
    </message>
    <message>
      <source>ID_FIELD to the field that names each moving object</source>
      <translation>ID_FIELD auf das Feld, das jedes bewegte Objekt benennt</translation>
    </message>
    <message>
      <source>INPUT has no field {wanted}: set {parameter} to one of {names}.</source>
      <translation>INPUT hat kein Feld {wanted}: {parameter} auf eines von {names} setzen.</translation>
    </message>
    <message>
      <source>INPUT has polygons: use points or lines, such as their centroids.</source>
      <translation>INPUT enthält Polygone: Punkte oder Linien verwenden, etwa ihre Zentroide.</translation>
    </message>
    <message>
      <source>INPUT is a folder: read it with Build Trajectories from Files.</source>
      <translation>INPUT ist ein Ordner: mit „Trajektorien aus Dateien erzeugen“ einlesen.</translation>
    </message>
    <message>
      <source>INPUT is a table with no geometry, and it is unclear which fields hold the coordinates: set X_FIELD and Y_FIELD. {fields}</source>
      <translation>INPUT ist eine Tabelle ohne Geometrie, und es ist unklar, welche Felder die Koordinaten enthalten: X_FIELD und Y_FIELD setzen. {fields}</translation>
    </message>
    <message>
      <source>INPUT mixes geometry types: extract its points or its lines first.</source>
      <translation>INPUT mischt Geometrietypen: zuerst die Punkte oder die Linien extrahieren.</translation>
    </message>
    <message>
      <source>Ids such as '{one}' and '{other}' look alike, and were kept as two objects. If they are one, give them one spelling.</source>
      <translation>IDs wie '{one}' und '{other}' sehen gleich aus und wurden als zwei Objekte behandelt. Handelt es sich um eines, vereinheitlichen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>Ids such as '{value}' cannot be decoded in the encoding {encoding}: set the layer's encoding, such as windows-1252, or save the file as UTF-8.</source>
      <translation>IDs wie '{value}' lassen sich in der Kodierung {encoding} nicht dekodieren: die Kodierung des Layers setzen, etwa windows-1252, oder die Datei als UTF-8 speichern.</translation>
    </message>
    <message>
      <source>If it has one, set CRS.</source>
      <translation>Falls er eines hat, geben Sie das KBS an (Parameter CRS).</translation>
    </message>
    <message>
      <source>If the zones are points, each is the ground within this distance.</source>
      <translation>Sind die Zonen Punkte, umfasst jede die Fläche innerhalb dieser Entfernung.</translation>
    </message>
    <message>
      <source>In the sample</source>
      <translation>In der Stichprobe</translation>
    </message>
    <message>
      <source>Input features skipped</source>
      <translation>Übersprungene Eingabeobjekte</translation>
    </message>
    <message>
      <source>Into how many stretches the axis is cut (the paper's p).</source>
      <translation>In wie viele Teilstücke die Achse geteilt wird (p im Artikel).</translation>
    </message>
    <message>
      <source>It becomes the lines' Z. Left out, a table's column named like altitude, or z.</source>
      <translation>Wird zum Z-Wert der Linien. Ohne Angabe die Tabellenspalte mit einem Namen wie altitude oder z.</translation>
    </message>
    <message>
      <source>It holds CSV, GPX or KML files, or any others that QGIS opens.</source>
      <translation>Er enthält CSV-, GPX- oder KML-Dateien oder andere, die QGIS öffnet.</translation>
    </message>
    <message>
      <source>Its fields: {names}.</source>
      <translation>Ihre Felder: {names}.</translation>
    </message>
    <message>
      <source>Its line ends may be mixed: drag the file into QGIS instead, or save it again.</source>
      <translation>Ihre Zeilenenden sind möglicherweise gemischt: die Datei stattdessen in QGIS ziehen oder neu speichern.</translation>
    </message>
    <message>
      <source>Joins position fixes into clean, timed lines.</source>
      <translation>Verbindet Positionen zu bereinigten Linien mit Zeiten.</translation>
    </message>
    <message>
      <source>Joins position fixes into one line for each trip, in time order, whatever the order of the rows.
Set the field that names each object and the field that holds the time. Each track is cut into trips where it stays, falls silent or turns round at a terminal, and fixes that it cannot have made are dropped. The other parameters give round trips, keep tracks whole, or set the limits by hand.
Unusable rows are skipped and counted in the log. The other TrajSift algorithms read their input in the same way, so this step is optional; they take its output with no field set.</source>
      <translation>Verbindet Positionen in zeitlicher Folge zu einer Linie je Fahrt, unabhängig von der Reihenfolge der Zeilen.
Geben Sie das Feld an, das jedes Objekt benennt, und das Feld mit der Zeit. Jeder Track wird dort in Fahrten geteilt, wo er sich aufhält, verstummt oder an einer Endstelle wendet, und unmögliche Positionen werden verworfen. Die übrigen Parameter ergeben Rundfahrten, lassen Tracks ungeteilt oder legen die Grenzen von Hand fest.
Unbrauchbare Zeilen werden übersprungen und im Protokoll gezählt. Die anderen TrajSift-Algorithmen lesen ihre Eingabe ebenso, daher ist dieser Schritt optional; seine Ausgabe übernehmen sie ohne Angabe von Feldern.</translation>
    </message>
    <message>
      <source>Joins the fixes in a folder of files into clean, timed lines.</source>
      <translation>Verbindet die Positionen aus den Dateien eines Ordners zu bereinigten Linien mit Zeiten.</translation>
    </message>
    <message>
      <source>Keep tracks whole</source>
      <translation>Tracks ungeteilt lassen</translation>
    </message>
    <message>
      <source>Keeps the few tracks that show the whole picture.</source>
      <translation>Behält die wenigen Tracks, die das Gesamtbild zeigen.</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <source>Keys that changed</source>
      <translation>Veränderte Schlüssel</translation>
    </message>
    <message>
      <source>Keys with no shape in SHAPES, and so no geometry: {count:,}, such as {key}</source>
      <translation>Schlüssel, die in SHAPES fehlen und daher keine Geometrie haben: {count:,}, etwa {key}</translation>
    </message>
    <message>
      <source>Lanes with less traffic are left out. Raise it to keep only the main lanes.</source>
      <translation>Fahrwege mit weniger Verkehr werden ausgelassen. Erhöhen Sie den Wert, um nur die Hauptfahrwege zu behalten.</translation>
    </message>
    <message>
      <source>Largest gap</source>
      <translation>Größter Abstand</translation>
    </message>
    <message>
      <source>Largest gap to a route (metres)</source>
      <translation>Größter Abstand zu einer Route (Meter)</translation>
    </message>
    <message>
      <source>Latitude or y field (tables)</source>
      <translation>Breitengrad- oder y-Feld (Tabellen)</translation>
    </message>
    <message>
      <source>Learns the typical routes from one layer, then matches the tracks of another layer to them. Tracks that follow no known route stay unassigned. The fields to keep, and the advanced parameters, apply to both layers.</source>
      <translation>Lernt die typischen Routen aus einem Layer und ordnet ihnen dann die Tracks eines anderen Layers zu. Tracks, die keiner bekannten Route folgen, werden nicht zugeordnet. Die zu behaltenden Felder und die fortgeschrittenen Parameter gelten für beide Layer.</translation>
    </message>
    <message>
      <source>Least part covered</source>
      <translation>Kleinster abgedeckter Teil</translation>
    </message>
    <message>
      <source>Left out, a round length that gives each route up to about 25 sections.</source>
      <translation>Ohne Angabe eine runde Länge, die je Route bis zu etwa 25 Abschnitte ergibt.</translation>
    </message>
    <message>
      <source>Left out, longitude and latitude are in EPSG:4326, and x and y have no CRS.</source>
      <translation>Ohne Angabe liegen Längen- und Breitengrad in EPSG:4326 vor, und x und y haben kein KBS.</translation>
    </message>
    <message>
      <source>Left out, start_time or time.</source>
      <translation>Ohne Angabe start_time oder time.</translation>
    </message>
    <message>
      <source>Left out, the first of cluster_id, link_id, place_id and name.</source>
      <translation>Ohne Angabe das erste von cluster_id, link_id, place_id und name.</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Länge</translation>
    </message>
    <message>
      <source>Likely fields: {names}.</source>
      <translation>Wahrscheinliche Felder: {names}.</translation>
    </message>
    <message>
      <source>Likely {parameter}: {names}.</source>
      <translation>Für {parameter} wahrscheinlich: {names}.</translation>
    </message>
    <message>
      <source>Line {number:,} has a quote (") that is not closed: mend it.</source>
      <translation>Zeile {number:,} enthält ein nicht geschlossenes Anführungszeichen ("): bitte korrigieren.</translation>
    </message>
    <message>
      <source>Lines skipped in TEMPLATES ({why})</source>
      <translation>In TEMPLATES übersprungene Linien ({why})</translation>
    </message>
    <message>
      <source>Lines to count at, in any CRS.</source>
      <translation>Linien, an denen gezählt wird, in beliebigem KBS.</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Kante</translation>
    </message>
    <message>
      <source>Link id</source>
      <translation>Kanten-ID</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Kanten</translation>
    </message>
    <message>
      <source>Links ({drawn:,} drawn) over the tracks. Wider ones carry more, and each lies to the right of its line. Labels give the link and its count.</source>
      <translation>Kanten ({drawn:,} gezeichnet) über den Tracks. Breitere tragen mehr Verkehr, und jede liegt rechts von ihrer Linie. Die Beschriftungen nennen die Kante und ihren Zählwert.</translation>
    </message>
    <message>
      <source>Links with {least:,} passages or more: {links:,}. Tools see only these.</source>
      <translation>Kanten mit mindestens {least:,} Durchfahrten: {links:,}. Werkzeuge sehen nur diese.</translation>
    </message>
    <message>
      <source>Links: {count:,}, which carry {share:.1%} of all track length.</source>
      <translation>Kanten: {count:,}, auf denen {share:.1%} der gesamten Tracklänge liegen.</translation>
    </message>
    <message>
      <source>Lists who was in each area and for how long, and the trips between the areas.</source>
      <translation>Listet auf, wer wie lange in jedem Gebiet war, und die Fahrten zwischen den Gebieten.</translation>
    </message>
    <message>
      <source>Longitude or x field (tables)</source>
      <translation>Längengrad- oder x-Feld (Tabellen)</translation>
    </message>
    <message>
      <source>Longitudes run from 0 to 360; outputs have them within ±180.</source>
      <translation>Die Längengrade reichen von 0 bis 360; in den Ausgaben liegen sie innerhalb von ±180.</translation>
    </message>
    <message>
      <source>Lower MIN_LENGTH.</source>
      <translation>Verringern Sie MIN_LENGTH.</translation>
    </message>
    <message>
      <source>Lowest level (m)</source>
      <translation>Niedrigste Höhe (m)</translation>
    </message>
    <message>
      <source>M T W T F S S</source>
      <translation>M D M D F S S</translation>
    </message>
    <message>
      <source>METHOD as published compares every pair of trajectories, so it takes at most {most}, and there are {count}: use the automatic METHOD, or cluster a sample.</source>
      <translation>METHOD wie veröffentlicht vergleicht jedes Paar von Trajektorien und erlaubt daher höchstens {most}, es sind aber {count}: METHOD auf automatisch setzen oder eine Stichprobe clustern.</translation>
    </message>
    <message>
      <source>Matches new tracks to known routes.</source>
      <translation>Ordnet neue Tracks bekannten Routen zu.</translation>
    </message>
    <message>
      <source>Median duration</source>
      <translation>Dauer, Median</translation>
    </message>
    <message>
      <source>Median speed</source>
      <translation>Geschwindigkeit, Median</translation>
    </message>
    <message>
      <source>Median stay</source>
      <translation>Aufenthalt, Median</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>Fahrzeit, Median</translation>
    </message>
    <message>
      <source>Median visit</source>
      <translation>Besuchsdauer, Median</translation>
    </message>
    <message>
      <source>Memory ran out: filter the input, or process it in parts.</source>
      <translation>Der Arbeitsspeicher reicht nicht: die Eingabe filtern oder in Teilen verarbeiten.</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <source>Merge routes</source>
      <translation>Routen zusammenführen</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Most at once</source>
      <translation>Höchste Belegung</translation>
    </message>
    <message>
      <source>Most inside at once</source>
      <translation>Höchste gleichzeitige Belegung</translation>
    </message>
    <message>
      <source>Most time lost</source>
      <translation>Größter Zeitverlust</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name field</source>
      <translation>Namensfeld</translation>
    </message>
    <message>
      <source>Names the routes. Left out, the templates' name does, or else their number.</source>
      <translation>Benennt die Routen. Ohne Angabe gilt das Feld name der Vorlagen, sonst ihre Nummer.</translation>
    </message>
    <message>
      <source>Names the trip or the state, such as trip_id or occupied. Each run of one value is a trip, and carries that value. No automatic cut is added.</source>
      <translation>Benennt die Fahrt oder den Zustand, etwa trip_id oder occupied. Jede Folge gleicher Werte ist eine Fahrt und trägt diesen Wert. Es wird nicht zusätzlich automatisch geteilt.</translation>
    </message>
    <message>
      <source>Nearest route id</source>
      <translation>ID der nächstgelegenen Route</translation>
    </message>
    <message>
      <source>Needed only if the times are ambiguous: a pattern such as %d/%m/%Y %H:%M:%S; seconds, milliseconds, microseconds or nanoseconds (all since 1970); spreadsheet (serial days); or counter.</source>
      <translation>Nur nötig, wenn die Zeiten mehrdeutig sind: ein Muster wie %d/%m/%Y %H:%M:%S; seconds, milliseconds, microseconds oder nanoseconds (alle seit 1970); spreadsheet (fortlaufende Tage); oder counter (Zähler).</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netz</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Keine klare Veränderung</translation>
    </message>
    <message>
      <source>No clear change: those that come nearest ({count:,})</source>
      <translation>Keine klare Veränderung: die ihr am nächsten kommen ({count:,})</translation>
    </message>
    <message>
      <source>No field looks like {parameter}: add one with the Field Calculator.</source>
      <translation>Kein Feld sieht nach {parameter} aus: eines mit dem Feldrechner hinzufügen.</translation>
    </message>
    <message>
      <source>No lane has enough traffic, and more than chance would give: lower MIN_COUNT, or give a WIDTH to sum up traffic that keeps to no lanes.</source>
      <translation>Kein Fahrweg hat genug Verkehr und mehr, als der Zufall ergäbe: MIN_COUNT verringern oder WIDTH angeben, um Verkehr zusammenzufassen, der keinen Fahrwegen folgt.</translation>
    </message>
    <message>
      <source>No member is farther than this from its route's typical track or, if it is partial, from the stretch that it covers. The gap is the mean distance between matching points of two tracks, so direction counts.</source>
      <translation>Kein Mitglied ist weiter als dieser Wert vom typischen Track seiner Route entfernt oder, bei einem Teiltrack, von dem Teilstück, das es abdeckt. Der Abstand ist die mittlere Entfernung zwischen einander entsprechenden Punkten zweier Tracks, die Richtung zählt also mit.</translation>
    </message>
    <message>
      <source>No routes were found.</source>
      <translation>Es wurden keine Routen gefunden.</translation>
    </message>
    <message>
      <source>No row has both a key and a time: check KEY_FIELD and TIME_FIELD.</source>
      <translation>Keine Zeile hat sowohl einen Schlüssel als auch eine Zeit: KEY_FIELD und TIME_FIELD prüfen.</translation>
    </message>
    <message>
      <source>No track follows ROADS: check their CRS, or give a larger WIDTH.</source>
      <translation>Kein Track folgt ROADS: deren KBS prüfen oder WIDTH erhöhen.</translation>
    </message>
    <message>
      <source>No track has an oddness above 1: all keep to usual ways, or there are none.</source>
      <translation>Kein Track hat eine Auffälligkeit über 1: Alle bleiben auf üblichen Wegen, oder es gibt keine solchen.</translation>
    </message>
    <message>
      <source>No track is on a route.</source>
      <translation>Kein Track liegt auf einer Route.</translation>
    </message>
    <message>
      <source>No track moves, so there is no traffic to count.</source>
      <translation>Kein Track bewegt sich, daher gibt es keinen Verkehr zu zählen.</translation>
    </message>
    <message>
      <source>No trajectory can be made, as every feature is skipped ({why}). {cure}</source>
      <translation>Es lässt sich keine Trajektorie erzeugen, da jedes Eingabeobjekt übersprungen wird ({why}). {cure}</translation>
    </message>
    <message>
      <source>No trip passes in HOURS, on the clock of {zone}: check LOCAL_ZONE.</source>
      <translation>Keine Fahrt fällt in HOURS, nach der Uhrzeit von {zone}: LOCAL_ZONE prüfen.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Nothing differs by more than its days do. A wide interval means that a change could still hide there, and more days would show it.</source>
      <translation>Nichts unterscheidet sich stärker, als seine Tage es tun. Ein breites Intervall bedeutet, dass sich dort noch eine Veränderung verbergen könnte, die mehr Tage zeigen würden.</translation>
    </message>
    <message>
      <source>Nothing travels. For small movements, set TRIPS=1, or a lower STOP_RADIUS.</source>
      <translation>Nichts bewegt sich fort. Setzen Sie für kleine Bewegungen TRIPS=1 oder verringern Sie STOP_RADIUS.</translation>
    </message>
    <message>
      <source>Nothing was counted: check that the shapes lie on the tracks, and each CRS.</source>
      <translation>Es wurde nichts gezählt: Prüfen Sie, ob die Geometrien auf den Tracks liegen, und jedes KBS.</translation>
    </message>
    <message>
      <source>Number of routes</source>
      <translation>Anzahl der Routen</translation>
    </message>
    <message>
      <source>Object id</source>
      <translation>Objekt-ID</translation>
    </message>
    <message>
      <source>Object id fields</source>
      <translation>Objekt-ID-Felder</translation>
    </message>
    <message>
      <source>Objects</source>
      <translation>Objekte</translation>
    </message>
    <message>
      <source>Odd for {length}</source>
      <translation>Auffällig auf {length}</translation>
    </message>
    <message>
      <source>Odd tracks</source>
      <translation>Auffällige Tracks</translation>
    </message>
    <message>
      <source>Odd tracks: {count:,}</source>
      <translation>Auffällige Tracks: {count:,}</translation>
    </message>
    <message>
      <source>Odd tracks: {count:,} ({reasons}). The oddest of each kind and place come first. Each is drawn in black beside its usual way in blue, with its oddest stretch in colour.</source>
      <translation>Auffällige Tracks: {count:,} ({reasons}). Die auffälligsten jeder Art und jedes Orts stehen zuerst. Jeder ist schwarz neben seinem üblichen Weg in Blau gezeichnet, sein auffälligstes Teilstück farbig.</translation>
    </message>
    <message>
      <source>Odd trajectories</source>
      <translation>Auffällige Trajektorien</translation>
    </message>
    <message>
      <source>Odd trajectories, with an oddness above 1: {count:,}</source>
      <translation>Auffällige Trajektorien, mit einer Auffälligkeit über 1: {count:,}</translation>
    </message>
    <message>
      <source>Oddness</source>
      <translation>Auffälligkeit</translation>
    </message>
    <message>
      <source>Oddness {value:.1f}</source>
      <translation>Auffälligkeit {value:.1f}</translation>
    </message>
    <message>
      <source>Off the network</source>
      <translation>Abseits des Netzes</translation>
    </message>
    <message>
      <source>Offset from the usual way</source>
      <translation>Versatz zum üblichen Weg</translation>
    </message>
    <message>
      <source>On a trip</source>
      <translation>Auf einer Fahrt</translation>
    </message>
    <message>
      <source>On the local clock. Left out, the midnight that halves the days.</source>
      <translation>In Ortszeit. Ohne Angabe die Mitternacht, die die Tage halbiert.</translation>
    </message>
    <message>
      <source>Only a GeoPackage keeps templates whole: end the name with .gpkg.</source>
      <translation>Nur ein GeoPackage speichert Vorlagen vollständig: den Namen auf .gpkg enden lassen.</translation>
    </message>
    <message>
      <source>Only one of INPUT and TEMPLATES is on the Earth: give both a CRS, or neither.</source>
      <translation>Von INPUT und TEMPLATES ist nur eines georeferenziert: beiden ein KBS geben oder keinem.</translation>
    </message>
    <message>
      <source>Only the first of the sheets {names} was read. For another, add |layername=NAME to the path.</source>
      <translation>Nur das erste der Blätter {names} wurde gelesen. Für ein anderes |layername=NAME an den Pfad anhängen.</translation>
    </message>
    <message>
      <source>Only {share} of the tracks are on a route.</source>
      <translation>Nur {share} der Tracks liegen auf einer Route.</translation>
    </message>
    <message>
      <source>Order in the track</source>
      <translation>Reihenfolge im Track</translation>
    </message>
    <message>
      <source>Other routes: {count:,}, with {share} of all tracks</source>
      <translation>Weitere Routen: {count:,}, mit {share} aller Tracks</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Ausreißer</translation>
    </message>
    <message>
      <source>Outliers ({count:,})</source>
      <translation>Ausreißer ({count:,})</translation>
    </message>
    <message>
      <source>PROFILES is empty: it needs dates and times, or a GROUP_FIELD.</source>
      <translation>PROFILES ist leer: Nötig sind Datum und Uhrzeit oder GROUP_FIELD.</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Parameter</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Durchfahrten</translation>
    </message>
    <message>
      <source>Passed over, as empty files, documents or earlier results: {files}.</source>
      <translation>Übergangen, da leere Dateien, Dokumente oder frühere Ergebnisse: {files}.</translation>
    </message>
    <message>
      <source>Periods</source>
      <translation>Perioden</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Ort</translation>
    </message>
    <message>
      <source>Place id</source>
      <translation>Orts-ID</translation>
    </message>
    <message>
      <source>Place radius (metres)</source>
      <translation>Ortsradius (Meter)</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>Orte</translation>
    </message>
    <message>
      <source>Places ({count:,} drawn) by their visits, and the busiest flows between them.</source>
      <translation>Orte ({count:,} gezeichnet) nach ihren Besuchen und die stärksten Ströme zwischen ihnen.</translation>
    </message>
    <message>
      <source>Places found</source>
      <translation>Gefundene Orte</translation>
    </message>
    <message>
      <source>Places found: {places:,}, with {stops:,} stops and {flows:,} flows</source>
      <translation>Gefundene Orte: {places:,}, Halte: {stops:,}, Ströme: {flows:,}</translation>
    </message>
    <message>
      <source>Points for each track</source>
      <translation>Punkte je Track</translation>
    </message>
    <message>
      <source>Polygons, or points with a radius, in any CRS.</source>
      <translation>Polygone oder Punkte mit einem Radius, in beliebigem KBS.</translation>
    </message>
    <message>
      <source>Position along the route</source>
      <translation>Lage entlang der Route</translation>
    </message>
    <message>
      <source>Position fixes as points, or as a table such as a CSV file with longitude and latitude columns; or one line for each track. Any CRS will do.</source>
      <translation>Positionen als Punkte oder als Tabelle, etwa eine CSV-Datei mit Spalten für Längen- und Breitengrad; oder eine Linie je Track. Jedes KBS ist möglich.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>Profile</translation>
    </message>
    <message>
      <source>QGIS left out {count:,} rows of the file, as their coordinates are unreadable.</source>
      <translation>QGIS hat {count:,} Zeilen der Datei ausgelassen, da ihre Koordinaten unlesbar sind.</translation>
    </message>
    <message>
      <source>QGIS reads only {read:,} of the file's {rows:,} rows. {cause}</source>
      <translation>QGIS liest nur {read:,} der {rows:,} Zeilen der Datei. {cause}</translation>
    </message>
    <message>
      <source>RADIUS is for points, and is ignored: buffer polygons to widen them.</source>
      <translation>RADIUS gilt für Punkte und wird ignoriert: Polygone puffern, um sie zu vergrößern.</translation>
    </message>
    <message>
      <source>ROADS are too long for the width: give fewer, or a larger WIDTH.</source>
      <translation>Die Linien in ROADS sind für die Breite zu lang: weniger angeben oder WIDTH erhöhen.</translation>
    </message>
    <message>
      <source>ROADS has no usable lines: check its filter and its CRS.</source>
      <translation>ROADS enthält keine brauchbaren Linien: Filter und KBS prüfen.</translation>
    </message>
    <message>
      <source>ROADS is not a line layer: give roads or fairways as lines.</source>
      <translation>ROADS ist kein Linienlayer: Straßen oder Fahrwasser als Linien angeben.</translation>
    </message>
    <message>
      <source>ROADS must be lines with some length, in the tracks' coordinates.</source>
      <translation>ROADS muss aus Linien mit einer Länge bestehen, in den Koordinaten der Tracks.</translation>
    </message>
    <message>
      <source>ROADS or the tracks have no CRS, so both are taken to be in the same.</source>
      <translation>ROADS oder die Tracks haben kein KBS, daher wird für beide dasselbe angenommen.</translation>
    </message>
    <message>
      <source>ROADS that are empty, have no length or lie off the map: {count:,}. </source>
      <translation>Linien in ROADS, die leer sind, keine Länge haben oder außerhalb der Karte liegen: {count:,}. </translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>Radius</translation>
    </message>
    <message>
      <source>Radius of points (metres)</source>
      <translation>Radius der Punkte (Meter)</translation>
    </message>
    <message>
      <source>Raise MAX_SPEED.</source>
      <translation>Erhöhen Sie MAX_SPEED.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Ratio (95% interval)</source>
      <translation>Verhältnis (95%-Intervall)</translation>
    </message>
    <message>
      <source>Ratio of after to before</source>
      <translation>Verhältnis von nachher zu vorher</translation>
    </message>
    <message>
      <source>Ratio, at least</source>
      <translation>Verhältnis, mindestens</translation>
    </message>
    <message>
      <source>Ratio, at most</source>
      <translation>Verhältnis, höchstens</translation>
    </message>
    <message>
      <source>Reach of a vote (cells)</source>
      <translation>Reichweite einer Stimme (Zellen)</translation>
    </message>
    <message>
      <source>Really changed</source>
      <translation>Wirklich verändert</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>Removes short tracks, such as the jitter of a moored ship or a parked vehicle.</source>
      <translation>Entfernt kurze Tracks, etwa das Positionsrauschen eines festgemachten Schiffs oder eines geparkten Fahrzeugs.</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>Rename route</source>
      <translation>Route umbenennen</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Represented</source>
      <translation>Repräsentiert</translation>
    </message>
    <message>
      <source>Represented by track</source>
      <translation>Repräsentiert durch Track</translation>
    </message>
    <message>
      <source>Represented tracks</source>
      <translation>Repräsentierte Tracks</translation>
    </message>
    <message>
      <source>Roads or fairways to count on</source>
      <translation>Straßen oder Fahrwasser für die Zählung</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>Route</translation>
    </message>
    <message>
      <source>Route id</source>
      <translation>Routen-ID</translation>
    </message>
    <message>
      <source>Route id of the way back</source>
      <translation>Routen-ID des Rückwegs</translation>
    </message>
    <message>
      <source>Route name</source>
      <translation>Routenname</translation>
    </message>
    <message>
      <source>Route name field</source>
      <translation>Feld mit dem Routennamen</translation>
    </message>
    <message>
      <source>Routes</source>
      <translation>Routen</translation>
    </message>
    <message>
      <source>Routes, odd tracks and networks appear here. Run Coarse-to-Fine Clustering, Assign to Templates or Traffic Network, or add their saved layers.</source>
      <translation>Hier erscheinen Routen, auffällige Tracks und Netze. Führen Sie „Grob-zu-fein-Clustering“, „Vorlagen zuordnen“ oder „Verkehrsnetz“ aus oder fügen Sie deren gespeicherte Layer hinzu.</translation>
    </message>
    <message>
      <source>Row {row} is empty, or is no line: leave it out.</source>
      <translation>Zeile {row} ist leer oder keine Linie: weglassen.</translation>
    </message>
    <message>
      <source>Rows not counted</source>
      <translation>Nicht gezählte Zeilen</translation>
    </message>
    <message>
      <source>Rows not counted, {why}: {count:,}</source>
      <translation>Nicht gezählte Zeilen, {why}: {count:,}</translation>
    </message>
    <message>
      <source>SECTIONS has no speeds or delays, as the tracks have no times.</source>
      <translation>SECTIONS enthält keine Geschwindigkeiten oder Verlustzeiten, da die Tracks keine Zeiten haben.</translation>
    </message>
    <message>
      <source>SHAPES has no field {key}: give the layer that the same run made, or add it.</source>
      <translation>SHAPES hat kein Feld {key}: den Layer aus demselben Lauf angeben oder das Feld hinzufügen.</translation>
    </message>
    <message>
      <source>SIZE is above the number of trajectories, so all are kept.</source>
      <translation>SIZE übersteigt die Zahl der Trajektorien, daher werden alle behalten.</translation>
    </message>
    <message>
      <source>SPLIT is '{value}': give a date and time, such as 2024-03-18T00:00.</source>
      <translation>SPLIT ist '{value}': Datum und Uhrzeit wie 2024-03-18T00:00 angeben.</translation>
    </message>
    <message>
      <source>STOP_RADIUS and STOP_DURATION define a stop together: give both or neither.</source>
      <translation>STOP_RADIUS und STOP_DURATION definieren gemeinsam einen Halt: beide oder keines angeben.</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Stichprobe</translation>
    </message>
    <message>
      <source>Sample size</source>
      <translation>Stichprobenumfang</translation>
    </message>
    <message>
      <source>Sample size (trajectories)</source>
      <translation>Stichprobenumfang (Trajektorien)</translation>
    </message>
    <message>
      <source>Sampled</source>
      <translation>In der Stichprobe</translation>
    </message>
    <message>
      <source>Section length (metres)</source>
      <translation>Abschnittslänge (Meter)</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Abschnitte</translation>
    </message>
    <message>
      <source>Sections (where time is lost)</source>
      <translation>Abschnitte (wo Zeit verloren geht)</translation>
    </message>
    <message>
      <source>Sections at {hours} h</source>
      <translation>Abschnitte um {hours} Uhr</translation>
    </message>
    <message>
      <source>Sections: {count:,}, of {lengths}</source>
      <translation>Abschnitte: {count:,}, mit einer Länge von {lengths}</translation>
    </message>
    <message>
      <source>Seen entering and leaving</source>
      <translation>Eintritt und Austritt beobachtet</translation>
    </message>
    <message>
      <source>Segment number</source>
      <translation>Segmentnummer</translation>
    </message>
    <message>
      <source>Segments</source>
      <translation>Segmente</translation>
    </message>
    <message>
      <source>Set MAX_SPEED to 0 to keep them.</source>
      <translation>Setzen Sie MAX_SPEED auf 0, um sie zu behalten.</translation>
    </message>
    <message>
      <source>Settings used</source>
      <translation>Verwendete Einstellungen</translation>
    </message>
    <message>
      <source>Settings used: {values}</source>
      <translation>Verwendete Einstellungen: {values}</translation>
    </message>
    <message>
      <source>Several fields could be {parameter}, so none is used: set it to one of {names}.</source>
      <translation>Mehrere Felder kommen für {parameter} infrage, daher wird keines verwendet: eines von {names} angeben.</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Form</translation>
    </message>
    <message>
      <source>Shapes to draw the result on</source>
      <translation>Geometrien für die Darstellung des Ergebnisses</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Share of all tracks</source>
      <translation>Anteil an allen Tracks</translation>
    </message>
    <message>
      <source>Share of its length</source>
      <translation>Anteil ihrer Länge</translation>
    </message>
    <message>
      <source>Share of track length on a link</source>
      <translation>Anteil der Tracklänge auf einer Kante</translation>
    </message>
    <message>
      <source>Similar tracks</source>
      <translation>Ähnliche Tracks</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <source>Skipped features</source>
      <translation>Übersprungene Eingabeobjekte</translation>
    </message>
    <message>
      <source>Slide to the right to keep only the main lanes.</source>
      <translation>Nach rechts schieben, um nur die Hauptfahrwege zu behalten.</translation>
    </message>
    <message>
      <source>Smallest route (trajectories)</source>
      <translation>Kleinste Route (Trajektorien)</translation>
    </message>
    <message>
      <source>Smoothing levels</source>
      <translation>Glättungsstufen</translation>
    </message>
    <message>
      <source>Smoothing wavelet</source>
      <translation>Wavelet für die Glättung</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Geschwindigkeit</translation>
    </message>
    <message>
      <source>Split after a gap longer than (seconds)</source>
      <translation>Teilen nach einer Lücke von mehr als (Sekunden)</translation>
    </message>
    <message>
      <source>Splits made: {gaps:,} at gaps, {stops:,} at stops</source>
      <translation>Teilungen: {gaps:,} an Lücken, {stops:,} an Halten</translation>
    </message>
    <message>
      <source>Spread</source>
      <translation>Streuung</translation>
    </message>
    <message>
      <source>Stands for</source>
      <translation>Steht für</translation>
    </message>
    <message>
      <source>Start of the later period</source>
      <translation>Beginn des späteren Zeitraums</translation>
    </message>
    <message>
      <source>Start time</source>
      <translation>Startzeit</translation>
    </message>
    <message>
      <source>Starting hour ({zone})</source>
      <translation>Startstunde ({zone})</translation>
    </message>
    <message>
      <source>Starts a new trajectory after a longer silence. 0 never splits a track, nor cuts it into trips. Left out, a track is split where it vanishes for long and reappears elsewhere, even if it is otherwise kept whole.</source>
      <translation>Beginnt nach einer längeren Funkstille eine neue Trajektorie. 0 teilt einen Track nie, auch nicht in Fahrten. Ohne Angabe wird ein Track geteilt, wo er lange verschwindet und anderswo wieder auftaucht, selbst wenn er sonst ungeteilt bleibt.</translation>
    </message>
    <message>
      <source>Starts by hour and weekday ({zone}):</source>
      <translation>Abfahrten nach Stunde und Wochentag ({zone}):</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Stop duration (seconds)</source>
      <translation>Haltedauer (Sekunden)</translation>
    </message>
    <message>
      <source>Stop radius (metres)</source>
      <translation>Halteradius (Meter)</translation>
    </message>
    <message>
      <source>Stops</source>
      <translation>Halte</translation>
    </message>
    <message>
      <source>Stops and Flows</source>
      <translation>Halte und Ströme</translation>
    </message>
    <message>
      <source>Stored regular traffic</source>
      <translation>Gespeicherter regelmäßiger Verkehr</translation>
    </message>
    <message>
      <source>Stored rival routes</source>
      <translation>Gespeicherte konkurrierende Routen</translation>
    </message>
    <message>
      <source>Stretches merge into a segment while their headings differ by less than this.</source>
      <translation>Teilstücke verschmelzen zu einem Segment, solange sich ihre Kurse um weniger als diesen Wert unterscheiden.</translation>
    </message>
    <message>
      <source>Stretches merge into a segment while their votes differ by less than this.</source>
      <translation>Teilstücke verschmelzen zu einem Segment, solange sich ihre Stimmen um weniger als diesen Wert unterscheiden.</translation>
    </message>
    <message>
      <source>Such as *.csv, or 2024-*.gpx;*.kml for two kinds, or **/*.csv to look in subfolders too. Left out, every file of tracks in the folder.</source>
      <translation>Etwa *.csv, oder 2024-*.gpx;*.kml für zwei Arten, oder **/*.csv, um auch in Unterordnern zu suchen. Ohne Angabe jede Datei mit Tracks im Ordner.</translation>
    </message>
    <message>
      <source>TEMPLATES has lost its regular traffic, as a Shapefile cuts long texts short, so oddness is judged by the routes' lines alone. Cluster again, and save it as a GeoPackage.</source>
      <translation>TEMPLATES hat seinen Regelverkehr verloren, da ein Shapefile lange Texte kürzt. Die Auffälligkeit wird daher nur nach den Linien der Routen beurteilt. Bitte erneut clustern und als GeoPackage speichern.</translation>
    </message>
    <message>
      <source>TEMPLATES has no route: give a layer with one line or more.</source>
      <translation>TEMPLATES enthält keine Route: einen Layer mit mindestens einer Linie angeben.</translation>
    </message>
    <message>
      <source>TEMPLATES has no routes: check its filter and its selection. If clustering found none, give it more tracks, or lower MIN_SIZE.</source>
      <translation>TEMPLATES enthält keine Routen: Filter und Auswahl prüfen. Hat das Clustering keine gefunden, mehr Tracks verwenden oder MIN_SIZE verringern.</translation>
    </message>
    <message>
      <source>TEMPLATES has no times as M values, so stops and pace are not judged.</source>
      <translation>TEMPLATES hat keine Zeiten als M-Werte, daher werden Halte und Tempo nicht bewertet.</translation>
    </message>
    <message>
      <source>TEMPLATES is not a line layer: give saved templates or drawn routes.</source>
      <translation>TEMPLATES ist kein Linienlayer: gespeicherte Vorlagen oder gezeichnete Routen angeben.</translation>
    </message>
    <message>
      <source>TEMPLATES was saved by a later TrajSift: upgrade the plugin.</source>
      <translation>TEMPLATES wurde mit einem neueren TrajSift gespeichert: die Erweiterung aktualisieren.</translation>
    </message>
    <message>
      <source>TIME_FIELD and END_TIME_FIELD hold different kinds of time: choose two alike.</source>
      <translation>TIME_FIELD und END_TIME_FIELD enthalten verschiedene Arten von Zeit: zwei gleichartige Felder wählen.</translation>
    </message>
    <message>
      <source>TIME_FIELD holds only the time of day, and several fields hold dates: set DATE_FIELD to one of {names}.</source>
      <translation>TIME_FIELD enthält nur die Uhrzeit, und mehrere Felder enthalten Datumsangaben: DATE_FIELD auf eines von {names} setzen.</translation>
    </message>
    <message>
      <source>TIME_FIELD holds only the time of day, and the rows run over several days: set DATE_FIELD, or add a column of dates.</source>
      <translation>TIME_FIELD enthält nur die Uhrzeit, und die Zeilen umfassen mehrere Tage: DATE_FIELD setzen oder eine Datumsspalte hinzufügen.</translation>
    </message>
    <message>
      <source>TIME_FIELD holds plain numbers beside DATE_FIELD: set TIME_FORMAT to %H%M%S, seconds (since midnight) or spreadsheet (parts of a day).</source>
      <translation>TIME_FIELD enthält neben DATE_FIELD bloße Zahlen: TIME_FORMAT auf %H%M%S, seconds (seit Mitternacht) oder spreadsheet (Bruchteile eines Tages) setzen.</translation>
    </message>
    <message>
      <source>TIME_FIELD is empty in every row: leave it out to keep the features' own order.</source>
      <translation>TIME_FIELD ist in jeder Zeile leer: weglassen, um die eigene Reihenfolge der Eingabeobjekte zu behalten.</translation>
    </message>
    <message>
      <source>TIME_FIELD to a time or a row number that orders the fixes</source>
      <translation>TIME_FIELD auf eine Zeit oder Zeilennummer, die die Positionen ordnet</translation>
    </message>
    <message>
      <source>TIME_FORMAT '{value}' has an unknown or repeated code: use any of {codes}.</source>
      <translation>TIME_FORMAT '{value}' enthält einen unbekannten oder wiederholten Code: Möglich sind {codes}.</translation>
    </message>
    <message>
      <source>TIME_FORMAT is '{value}': give a pattern such as %d/%m/%Y %H:%M:%S, or one of {words}.</source>
      <translation>TIME_FORMAT ist '{value}': ein Muster wie %d/%m/%Y %H:%M:%S oder eines von {words} angeben.</translation>
    </message>
    <message>
      <source>Templates (typical routes)</source>
      <translation>Vorlagen (typische Routen)</translation>
    </message>
    <message>
      <source>Templates format</source>
      <translation>Vorlagenformat</translation>
    </message>
    <message>
      <source>Templates or drawn routes</source>
      <translation>Vorlagen oder gezeichnete Routen</translation>
    </message>
    <message>
      <source>The CRS cannot be converted to WGS 84: give another, or none ({why}).</source>
      <translation>Das KBS lässt sich nicht in WGS 84 umrechnen: ein anderes oder keines angeben ({why}).</translation>
    </message>
    <message>
      <source>The GeoPackage cannot be read to its end: check that it is whole.</source>
      <translation>Das GeoPackage lässt sich nicht bis zum Ende lesen: prüfen, ob es vollständig ist.</translation>
    </message>
    <message>
      <source>The base layers are too slow or too detailed to be under all the report's maps.</source>
      <translation>Die Hintergrundlayer sind zu langsam oder zu detailliert, um unter allen Karten des Berichts zu liegen.</translation>
    </message>
    <message>
      <source>The busiest flows</source>
      <translation>Die stärksten Ströme</translation>
    </message>
    <message>
      <source>The busiest gates</source>
      <translation>Die meistgequerten Zähllinien</translation>
    </message>
    <message>
      <source>The busiest links</source>
      <translation>Die meistgenutzten Kanten</translation>
    </message>
    <message>
      <source>The busiest places</source>
      <translation>Die meistbesuchten Orte</translation>
    </message>
    <message>
      <source>The busiest routes</source>
      <translation>Die meistgenutzten Routen</translation>
    </message>
    <message>
      <source>The busiest routes with their profiles and travel times, and the oddest tracks.</source>
      <translation>Die meistgenutzten Routen mit ihren Profilen und Fahrzeiten sowie die auffälligsten Tracks.</translation>
    </message>
    <message>
      <source>The busiest routes, each with its number of tracks in brackets.</source>
      <translation>Die meistgenutzten Routen, jeweils mit der Zahl ihrer Tracks in Klammern.</translation>
    </message>
    <message>
      <source>The busiest zones</source>
      <translation>Die meistbesuchten Zonen</translation>
    </message>
    <message>
      <source>The columns differ in length: give each a value for every row.</source>
      <translation>Die Spalten sind unterschiedlich lang: in jeder für jede Zeile einen Wert angeben.</translation>
    </message>
    <message>
      <source>The columns differ in length: give one value of each for each fix.</source>
      <translation>Die Spalten sind unterschiedlich lang: in jeder für jede Position einen Wert angeben.</translation>
    </message>
    <message>
      <source>The database would not give {names} as text, and QGIS's own reading can spoil them: use a view that casts them to text.</source>
      <translation>Die Datenbank liefert {names} nicht als Text, und das Einlesen durch QGIS selbst kann die Werte verfälschen: eine Sicht verwenden, die sie in Text umwandelt.</translation>
    </message>
    <message>
      <source>The date, where the time field holds only the time of day. Left out, it is the only column of dates.</source>
      <translation>Das Datum, wenn das Zeitfeld nur die Uhrzeit enthält. Ohne Angabe die einzige Datumsspalte.</translation>
    </message>
    <message>
      <source>The days, and each change with its interval and its days.</source>
      <translation>Die Tage und jede Veränderung mit ihrem Intervall und ihren Tagen.</translation>
    </message>
    <message>
      <source>The difference in headings at which tracks stop counting as alike.</source>
      <translation>Der Kursunterschied, ab dem Tracks nicht mehr als ähnlich gelten.</translation>
    </message>
    <message>
      <source>The difference in positions at which tracks stop counting as alike. As published only.</source>
      <translation>Der Lageunterschied, ab dem Tracks nicht mehr als ähnlich gelten. Nur bei „Wie veröffentlicht“.</translation>
    </message>
    <message>
      <source>The field or fields that name each ship, vehicle, flight or animal. Lines need none, and nor do the points of a single object.</source>
      <translation>Das Feld oder die Felder, die jedes Schiff, Fahrzeug, jeden Flug oder jedes Tier benennen. Linien brauchen keines, ebenso wenig die Punkte eines einzelnen Objekts.</translation>
    </message>
    <message>
      <source>The field that names each shape. Left out, one called name, or else its number.</source>
      <translation>Das Feld, das jede Geometrie benennt. Ohne Angabe eines namens name, sonst ihre Nummer.</translation>
    </message>
    <message>
      <source>The file has several layers of lines: give one of {names} as layer.</source>
      <translation>Die Datei enthält mehrere Linienlayer: einen von {names} als layer angeben.</translation>
    </message>
    <message>
      <source>The gap between two tracks is the mean distance between their matching points.</source>
      <translation>Der Abstand zweier Tracks ist die mittlere Entfernung zwischen ihren einander entsprechenden Punkten.</translation>
    </message>
    <message>
      <source>The gates and the tracks.</source>
      <translation>Die Zähllinien und die Tracks.</translation>
    </message>
    <message>
      <source>The grid on which tracks are compared (G). The smaller it is, the closer the lanes that the sample tells apart. Left out, it suits the extent.</source>
      <translation>Das Gitter, auf dem Tracks verglichen werden (G). Je feiner es ist, desto näher beieinander liegende Fahrwege unterscheidet die Stichprobe. Ohne Angabe passend zur Ausdehnung.</translation>
    </message>
    <message>
      <source>The higher it is, the more unlike stretches still vote for each other.</source>
      <translation>Je höher sie ist, desto unähnlichere Teilstücke stimmen noch füreinander.</translation>
    </message>
    <message>
      <source>The input has more than {limit:,} fixes: filter it or split it, then apply the routes of one part to the others with Assign to Templates.</source>
      <translation>Die Eingabe hat mehr als {limit:,} Positionen: filtern oder aufteilen und dann die Routen eines Teils mit „Vorlagen zuordnen“ auf die übrigen anwenden.</translation>
    </message>
    <message>
      <source>The input has no features: check its filter and its selection.</source>
      <translation>Die Eingabe enthält keine Objekte: Filter und Auswahl prüfen.</translation>
    </message>
    <message>
      <source>The kept tracks, with their rank and their weight.</source>
      <translation>Die behaltenen Tracks mit Rang und Gewicht.</translation>
    </message>
    <message>
      <source>The layer changed while it was read: save a copy and use that.</source>
      <translation>Der Layer hat sich während des Lesens geändert: eine Kopie speichern und diese verwenden.</translation>
    </message>
    <message>
      <source>The layer counts {expected:,} features but gave {read:,}. Unless that count is an estimate, check that its file or connection is whole.</source>
      <translation>Der Layer meldet {expected:,} Objekte, lieferte aber {read:,}. Sofern diese Zahl keine Schätzung ist, prüfen Sie, ob seine Datei oder Verbindung intakt ist.</translation>
    </message>
    <message>
      <source>The layer has no CRS, so distances are in its own units.</source>
      <translation>Der Layer hat kein KBS, daher gelten Entfernungen in seinen eigenen Einheiten.</translation>
    </message>
    <message>
      <source>The layer mixes geometry types ({one} and {other}): extract its points or its lines first, with Filter by Geometry Type.</source>
      <translation>Der Layer mischt Geometrietypen ({one} und {other}): zuerst mit „Filter nach Geometrietyp“ die Punkte oder die Linien extrahieren.</translation>
    </message>
    <message>
      <source>The layer's degrees are not on the Earth: reproject it to a projected CRS.</source>
      <translation>Die Gradangaben des Layers beziehen sich nicht auf die Erde: in ein projiziertes KBS reprojizieren.</translation>
    </message>
    <message>
      <source>The list ends at {count:,} routes; the layers have all.</source>
      <translation>Die Liste endet nach {count:,} Routen; die Layer enthalten alle.</translation>
    </message>
    <message>
      <source>The map, the busiest links, and the traffic that is on none.</source>
      <translation>Die Karte, die meistgenutzten Kanten und der Verkehr, der auf keiner liegt.</translation>
    </message>
    <message>
      <source>The map, the busiest places by hour, and the busiest flows.</source>
      <translation>Die Karte, die meistbesuchten Orte nach Stunde und die stärksten Ströme.</translation>
    </message>
    <message>
      <source>The map, the counts through time, and the busiest flows.</source>
      <translation>Die Karte, die Zählwerte im Zeitverlauf und die stärksten Ströme.</translation>
    </message>
    <message>
      <source>The most typical track of each route, with its volume, objects and typical time. This layer is all that assigning needs.</source>
      <translation>Der typischste Track jeder Route, mit Aufkommen, Objekten und typischer Fahrzeit. Für die Zuordnung genügt dieser Layer.</translation>
    </message>
    <message>
      <source>The next busiest routes: {count:,}</source>
      <translation>Die nächsten meistgenutzten Routen: {count:,}</translation>
    </message>
    <message>
      <source>The next {count:,}</source>
      <translation>Die nächsten {count:,}</translation>
    </message>
    <message>
      <source>The oddest tracks</source>
      <translation>Die auffälligsten Tracks</translation>
    </message>
    <message>
      <source>The periods cut the trajectories into too many pieces (the limits are {total:,} in all and {each:,} in one): lower PERIODS, change AXIS, or split the input.</source>
      <translation>Die Perioden teilen die Trajektorien in zu viele Stücke (die Grenzen sind {total:,} insgesamt und {each:,} je Trajektorie): PERIODS verringern, AXIS ändern oder die Eingabe aufteilen.</translation>
    </message>
    <message>
      <source>The points do not form one path in the order that they have: set {cures}.</source>
      <translation>Die Punkte bilden in ihrer Reihenfolge keinen zusammenhängenden Weg: Setzen Sie {cures}.</translation>
    </message>
    <message>
      <source>The routes cannot be edited: save a copy as a GeoPackage.</source>
      <translation>Die Routen lassen sich nicht bearbeiten: eine Kopie als GeoPackage speichern.</translation>
    </message>
    <message>
      <source>The routes, links, places, gates or zones, with the same key field.</source>
      <translation>Die Routen, Kanten, Orte, Zähllinien oder Zonen, mit demselben Schlüsselfeld.</translation>
    </message>
    <message>
      <source>The sample ({drawn:,} drawn). Wider lines stand for more tracks.</source>
      <translation>Die Stichprobe ({drawn:,} gezeichnet). Breitere Linien stehen für mehr Tracks.</translation>
    </message>
    <message>
      <source>The sections then describe only the trips that enter them in these local hours: 8 is 8:00 to 8:59, and 7-9,16 is 7:00 to 9:59 with 16:00 to 16:59.</source>
      <translation>Die Abschnitte beschreiben dann nur die Fahrten, die sie in diesen Stunden (Ortszeit) erreichen: 8 ist 8:00 bis 8:59, und 7-9,16 ist 7:00 bis 9:59 sowie 16:00 bis 16:59.</translation>
    </message>
    <message>
      <source>The shapes are on the Earth, but the tracks are not: give their crs.</source>
      <translation>Die Geometrien sind georeferenziert, die Tracks aber nicht: deren crs angeben.</translation>
    </message>
    <message>
      <source>The table's headings are not this layer's first row, so its selection, filter or edits cannot be used: clear them, or remove what comes before the headings.</source>
      <translation>Die Überschriften der Tabelle sind nicht die erste Zeile dieses Layers, daher sind seine Auswahl, sein Filter und seine Änderungen nicht verwendbar: diese zurücksetzen oder entfernen, was vor den Überschriften steht.</translation>
    </message>
    <message>
      <source>The times have no date, so time is a counter of seconds from midnight.</source>
      <translation>Die Zeiten haben kein Datum, daher ist die Zeit ein Zähler der Sekunden seit Mitternacht.</translation>
    </message>
    <message>
      <source>The times have no dates: choose another TIME_FIELD, or set TIME_FORMAT.</source>
      <translation>Die Zeiten haben kein Datum: für TIME_FIELD ein anderes Feld wählen oder TIME_FORMAT setzen.</translation>
    </message>
    <message>
      <source>The tracks go to and fro, but they have no times, so they are not cut into trips. Set TIME_FIELD for points, or use lines with time as M.</source>
      <translation>Die Tracks führen hin und her, haben aber keine Zeiten und werden daher nicht in Fahrten geteilt. Bei Punkten TIME_FIELD setzen oder Linien mit der Zeit als M-Wert verwenden.</translation>
    </message>
    <message>
      <source>The tracks that stand for the most</source>
      <translation>Die Tracks, die für die meisten stehen</translation>
    </message>
    <message>
      <source>The whole data set's lifespan</source>
      <translation>Zeitspanne des gesamten Datensatzes</translation>
    </message>
    <message>
      <source>The zone of hours, weekdays and days in the results. Left out, the time zone.</source>
      <translation>Die Zone für Stunden, Wochentage und Tage in den Ergebnissen. Ohne Angabe die Zeitzone.</translation>
    </message>
    <message>
      <source>The zones and the tracks. The darker a zone, the more it is used.</source>
      <translation>Die Zonen und die Tracks. Je dunkler eine Zone, desto stärker wird sie genutzt.</translation>
    </message>
    <message>
      <source>The zones with most time inside</source>
      <translation>Die Zonen, in denen die meiste Zeit verbracht wurde</translation>
    </message>
    <message>
      <source>Their object id fields</source>
      <translation>Deren Objekt-ID-Felder</translation>
    </message>
    <message>
      <source>Their time field</source>
      <translation>Deren Zeitfeld</translation>
    </message>
    <message>
      <source>There are no routes: try Traffic Network.</source>
      <translation>Es gibt keine Routen: „Verkehrsnetz“ versuchen.</translation>
    </message>
    <message>
      <source>There are over {most:,} crossings or visits: use fewer shapes or tracks.</source>
      <translation>Es gibt über {most:,} Querungen oder Besuche: weniger Geometrien oder Tracks verwenden.</translation>
    </message>
    <message>
      <source>There are {keys:,} keys on {days:,} days, and their product may be {most:,}: choose a KEY_FIELD with fewer values, or filter the input.</source>
      <translation>Es gibt {keys:,} Schlüssel an {days:,} Tagen, und ihr Produkt darf höchstens {most:,} sein: für KEY_FIELD ein Feld mit weniger Werten wählen oder die Eingabe filtern.</translation>
    </message>
    <message>
      <source>There is no column '{name}': choose from {names}.</source>
      <translation>Es gibt keine Spalte '{name}': aus {names} wählen.</translation>
    </message>
    <message>
      <source>There is no output '{output}': choose from {names}.</source>
      <translation>Es gibt keine Ausgabe '{output}': aus {names} wählen.</translation>
    </message>
    <message>
      <source>These carry {share} of all tracks. Nine in ten of a route's tracks are, on average along their length, within its spread of it. A partial track shares only part of the way.</source>
      <translation>Auf sie entfallen {share} aller Tracks. Neun von zehn Tracks einer Route liegen, im Mittel über ihre Länge, innerhalb der Streuung der Route. Ein Teiltrack folgt ihr nur auf einem Teil des Wegs.</translation>
    </message>
    <message>
      <source>These differ by more than their own days do; about one in twenty may be chance. The largest changes come first, up to {most}.</source>
      <translation>Diese unterscheiden sich stärker, als ihre eigenen Tage es tun; etwa jede zwanzigste Veränderung kann Zufall sein. Die größten stehen zuerst, höchstens {most}.</translation>
    </message>
    <message>
      <source>These templates are too old to hold names: cluster again.</source>
      <translation>Diese Vorlagen sind zu alt, um Namen zu speichern: erneut clustern.</translation>
    </message>
    <message>
      <source>They are skipped, such as {names}.</source>
      <translation>Sie werden übersprungen, etwa {names}.</translation>
    </message>
    <message>
      <source>This AXIS needs time and the input has none: set TIME_FIELD, or use AXIS 0.</source>
      <translation>Diese Wahl für AXIS benötigt Zeiten, die Eingabe hat aber keine: TIME_FIELD setzen oder AXIS 0 verwenden.</translation>
    </message>
    <message>
      <source>This AXIS needs time, and {count} trajectories have none: remove them, or use AXIS 0.</source>
      <translation>Diese Wahl für AXIS benötigt Zeiten, und {count} Trajektorien haben keine: diese entfernen oder AXIS 0 verwenden.</translation>
    </message>
    <message>
      <source>This METHOD ignores {names}.</source>
      <translation>Diese Wahl für METHOD ignoriert {names}.</translation>
    </message>
    <message>
      <source>This layer of the file has no features. Choose another, by adding |layername=NAME to its path: {names}.</source>
      <translation>Dieser Layer der Datei enthält keine Objekte. Wählen Sie einen anderen, indem Sie |layername=NAME an den Pfad anhängen: {names}.</translation>
    </message>
    <message>
      <source>This output is a table with no geometry: use to_frame.</source>
      <translation>Diese Ausgabe ist eine Tabelle ohne Geometrie: to_frame verwenden.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Time field</source>
      <translation>Zeitfeld</translation>
    </message>
    <message>
      <source>Time format</source>
      <translation>Zeitformat</translation>
    </message>
    <message>
      <source>Time inside</source>
      <translation>Zeit in der Zone</translation>
    </message>
    <message>
      <source>Time is a counter, so durations are in its units. If it is a real time, set TIME_FORMAT: to spreadsheet for serial days, seconds, or a pattern such as %H%M%S.</source>
      <translation>Die Zeit ist ein Zähler, daher gelten Dauern in dessen Einheiten. Ist es eine echte Zeit, TIME_FORMAT setzen: auf spreadsheet für fortlaufende Tage, auf seconds oder auf ein Muster wie %H%M%S.</translation>
    </message>
    <message>
      <source>Time of day (UTC)</source>
      <translation>Tageszeit (UTC)</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zeitzone</translation>
    </message>
    <message>
      <source>Time zone of the results</source>
      <translation>Zeitzone der Ergebnisse</translation>
    </message>
    <message>
      <source>Times are medians of the trips that run the whole route. A section's delay is its mean time, less the time of its quickest fifth of trips.</source>
      <translation>Die Zeiten sind Mediane der Fahrten über die ganze Route. Die Verlustzeit eines Abschnitts ist seine mittlere Fahrzeit abzüglich der Zeit des schnellsten Fünftels seiner Fahrten.</translation>
    </message>
    <message>
      <source>Times such as '{value}' cannot be read: check TIME_FIELD, or set TIME_FORMAT to a pattern that fits, such as %d/%m/%Y %H:%M:%S.</source>
      <translation>Zeiten wie '{value}' sind nicht lesbar: TIME_FIELD prüfen oder TIME_FORMAT auf ein passendes Muster setzen, etwa %d/%m/%Y %H:%M:%S.</translation>
    </message>
    <message>
      <source>Times such as {value} look like dates without separators: set TIME_FORMAT to {pattern}, or else to seconds, milliseconds or counter.</source>
      <translation>Zeiten wie {value} sehen aus wie Datumsangaben ohne Trennzeichen: TIME_FORMAT auf {pattern} setzen, andernfalls auf seconds, milliseconds oder counter.</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Nach</translation>
    </message>
    <message>
      <source>To change routes, choose a result with a templates layer that can be edited.</source>
      <translation>Um Routen zu ändern, wählen Sie ein Ergebnis mit einem bearbeitbaren Vorlagenlayer.</translation>
    </message>
    <message>
      <source>To node</source>
      <translation>Nach Knoten</translation>
    </message>
    <message>
      <source>To place</source>
      <translation>Nach Ort</translation>
    </message>
    <message>
      <source>Tolerance in quarter {n}</source>
      <translation>Toleranz im Viertel {n}</translation>
    </message>
    <message>
      <source>Tolerance of pace</source>
      <translation>Toleranz des Tempos</translation>
    </message>
    <message>
      <source>Tolerance of path</source>
      <translation>Toleranz des Wegs</translation>
    </message>
    <message>
      <source>Tolerance of stops</source>
      <translation>Toleranz der Halte</translation>
    </message>
    <message>
      <source>Too few days to compare: each side of SPLIT needs {least} whole days that have their like (a working day, a Saturday or a Sunday) on the other, and there are {before} before and {after} after. The data runs from {first} to {last}: move SPLIT, or add days.</source>
      <translation>Zu wenige Tage für einen Vergleich: Jede Seite von SPLIT braucht {least} ganze Tage, zu denen es auf der anderen einen gleichartigen gibt (Werktag, Samstag oder Sonntag), es sind aber {before} davor und {after} danach. Die Daten reichen von {first} bis {last}: SPLIT verschieben oder Tage hinzufügen.</translation>
    </message>
    <message>
      <source>Track</source>
      <translation>Track</translation>
    </message>
    <message>
      <source>Track id</source>
      <translation>Track-ID</translation>
    </message>
    <message>
      <source>Track on the usual way</source>
      <translation>Track auf dem üblichen Weg</translation>
    </message>
    <message>
      <source>Track {id}</source>
      <translation>Track {id}</translation>
    </message>
    <message>
      <source>Tracks</source>
      <translation>Tracks</translation>
    </message>
    <message>
      <source>Tracks (points, lines or a table)</source>
      <translation>Tracks (Punkte, Linien oder eine Tabelle)</translation>
    </message>
    <message>
      <source>Tracks by route, with those on none in grey ({drawn:,} drawn).</source>
      <translation>Tracks nach Route, die ohne Route in Grau ({drawn:,} gezeichnet).</translation>
    </message>
    <message>
      <source>Tracks farther than this stay unassigned. Left out, each template's own limit applies, or 10% of the length of a drawn route.</source>
      <translation>Weiter entfernte Tracks werden nicht zugeordnet. Ohne Angabe gilt die eigene Grenze jeder Vorlage oder 10% der Länge einer gezeichneten Route.</translation>
    </message>
    <message>
      <source>Tracks in smaller groups are outliers.</source>
      <translation>Tracks in kleineren Gruppen sind Ausreißer.</translation>
    </message>
    <message>
      <source>Tracks represented</source>
      <translation>Repräsentierte Tracks</translation>
    </message>
    <message>
      <source>Tracks to assign</source>
      <translation>Zuzuordnende Tracks</translation>
    </message>
    <message>
      <source>Tracks to learn the routes from</source>
      <translation>Tracks, aus denen die Routen gelernt werden</translation>
    </message>
    <message>
      <source>Tracks: {tracks:,}. Objects: {objects:,}. Median duration: {duration}.</source>
      <translation>Tracks: {tracks:,}. Objekte: {objects:,}. Dauer, Median: {duration}.</translation>
    </message>
    <message>
      <source>Traffic Network</source>
      <translation>Verkehrsnetz</translation>
    </message>
    <message>
      <source>TrajSift Results</source>
      <translation>TrajSift-Ergebnisse</translation>
    </message>
    <message>
      <source>Trajectories</source>
      <translation>Trajektorien</translation>
    </message>
    <message>
      <source>Trajectories assigned: {assigned:,}, with {unassigned:,} unassigned</source>
      <translation>Zugeordnete Trajektorien: {assigned:,}, nicht zugeordnet: {unassigned:,}</translation>
    </message>
    <message>
      <source>Trajectories made</source>
      <translation>Erzeugte Trajektorien</translation>
    </message>
    <message>
      <source>Trajectories made: {count:,}</source>
      <translation>Erzeugte Trajektorien: {count:,}</translation>
    </message>
    <message>
      <source>Trajectories sampled: {count:,}</source>
      <translation>Trajektorien in der Stichprobe: {count:,}</translation>
    </message>
    <message>
      <source>Trajectory</source>
      <translation>Trajektorie</translation>
    </message>
    <message>
      <source>Trajectory Sampling</source>
      <translation>Trajektorien-Stichprobe</translation>
    </message>
    <message>
      <source>Travel times</source>
      <translation>Fahrzeiten</translation>
    </message>
    <message>
      <source>Trip field (points)</source>
      <translation>Fahrtfeld (Punkte)</translation>
    </message>
    <message>
      <source>Trips</source>
      <translation>Fahrten</translation>
    </message>
    <message>
      <source>Trips, passages, crossings or visits</source>
      <translation>Fahrten, Durchfahrten, Querungen oder Besuche</translation>
    </message>
    <message>
      <source>Turn within a segment (Δd, a fraction of 180°)</source>
      <translation>Richtungsänderung innerhalb eines Segments (Δd, ein Bruchteil von 180°)</translation>
    </message>
    <message>
      <source>Turns a tangle of tracks into fewer lines that show the same picture: busy routes once or twice each, and rare ones too.
Give a sample size, or leave it out and let the method choose. Each kept track has a rank, so filtering on rank gives a smaller sample, and a weight: how many tracks it stands for.
The segments show how typical each stretch of each track is.
The method is that of Pelekis, Kopanakis, Panagiotakis and Theodoridis, Unsupervised Trajectory Sampling.</source>
      <translation>Macht aus einem Gewirr von Tracks weniger Linien, die dasselbe Bild zeigen: viel genutzte Routen je ein- oder zweimal, und auch die seltenen.
Geben Sie einen Stichprobenumfang an oder überlassen Sie die Wahl der Methode. Jeder behaltene Track hat einen Rang, sodass ein Filter auf rank eine kleinere Stichprobe ergibt, und ein Gewicht: für wie viele Tracks er steht.
Die Segmente zeigen, wie typisch jedes Teilstück jedes Tracks ist.
Die Methode stammt von Pelekis, Kopanakis, Panagiotakis und Theodoridis, Unsupervised Trajectory Sampling.</translation>
    </message>
    <message>
      <source>Turns a tangle of tracks into the streets, fairways or airways that they use, with no base map. Use it where tracks share stretches rather than whole routes, as taxis, tugs and coastal ships do.
Each link runs one way from junction to junction, so a two-way road has two. Its count is how many times a track passed its middle. Links meet exactly, and QGIS's network analysis works on them with the direction set to forward.
The tracks' total length may be up to {most:,} times the width.</source>
      <translation>Macht aus einem Gewirr von Tracks die Straßen, Fahrwasser oder Luftstraßen, die sie nutzen, ohne Grundkarte. Geeignet, wo Tracks eher Teilstücke als ganze Routen gemeinsam haben, wie bei Taxis, Schleppern und Küstenschiffen.
Jede Kante führt in einer Richtung von Knoten zu Knoten, eine Straße mit Gegenverkehr hat also zwei. Ihr Zählwert gibt an, wie oft ein Track ihre Mitte passiert hat. Kanten schließen exakt aneinander an, und die Netzwerkanalyse von QGIS funktioniert auf ihnen mit der Richtung „Vorwärts“.
Die Gesamtlänge der Tracks darf bis zum {most:,}-Fachen der Breite betragen.</translation>
    </message>
    <message>
      <source>Typical duration</source>
      <translation>Typische Dauer</translation>
    </message>
    <message>
      <source>Typical trip</source>
      <translation>Typische Fahrt</translation>
    </message>
    <message>
      <source>Unassigned ({count:,})</source>
      <translation>Nicht zugeordnet ({count:,})</translation>
    </message>
    <message>
      <source>Unassigned trajectories</source>
      <translation>Nicht zugeordnete Trajektorien</translation>
    </message>
    <message>
      <source>Undo or save as for any layer. Assign to Templates applies the changes.</source>
      <translation>Rückgängig machen oder speichern wie bei jedem Layer. „Vorlagen zuordnen“ wendet die Änderungen an.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Values such as '{value}' may have a decimal comma or a thousands separator: save them as plain numbers with a decimal point.</source>
      <translation>Werte wie '{value}' können ein Dezimalkomma oder ein Tausendertrennzeichen enthalten: als einfache Zahlen mit Dezimalpunkt speichern.</translation>
    </message>
    <message>
      <source>Vertices dropped from other features ({why})</source>
      <translation>Aus anderen Eingabeobjekten verworfene Stützpunkte ({why})</translation>
    </message>
    <message>
      <source>Visits</source>
      <translation>Besuche</translation>
    </message>
    <message>
      <source>Visits to Zones</source>
      <translation>Besuche in Zonen</translation>
    </message>
    <message>
      <source>Visits: {count:,}. Zones visited: {used:,} of {all:,}</source>
      <translation>Besuche: {count:,}. Besuchte Zonen: {used:,} von {all:,}</translation>
    </message>
    <message>
      <source>Vote change within a segment (Δv, a fraction)</source>
      <translation>Stimmenänderung innerhalb eines Segments (Δv, ein Bruchteil)</translation>
    </message>
    <message>
      <source>Vote tolerance (σ)</source>
      <translation>Toleranz der Stimmen (σ)</translation>
    </message>
    <message>
      <source>WAVELET {wavelet!r} is not a discrete wavelet: give one such as haar, db2, sym4, coif1 or bior2.2, or leave it out.</source>
      <translation>WAVELET {wavelet!r} ist kein diskretes Wavelet: eines wie haar, db2, sym4, coif1 oder bior2.2 angeben oder leer lassen.</translation>
    </message>
    <message>
      <source>WIDTH is too small for this much track: give {least:g}, or leave it out.</source>
      <translation>WIDTH ist für so viel Tracklänge zu klein: {least:g} angeben oder leer lassen.</translation>
    </message>
    <message>
      <source>Weekday</source>
      <translation>Wochentag</translation>
    </message>
    <message>
      <source>Weight of an offset along the route</source>
      <translation>Gewicht eines Versatzes entlang der Route</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>Was sich verändert hat</translation>
    </message>
    <message>
      <source>What is not covered</source>
      <translation>Was nicht abgedeckt ist</translation>
    </message>
    <message>
      <source>What to count by</source>
      <translation>Wonach gezählt wird</translation>
    </message>
    <message>
      <source>What was read and skipped</source>
      <translation>Was gelesen und übersprungen wurde</translation>
    </message>
    <message>
      <source>When each line ends. Time then passes evenly along the line.</source>
      <translation>Wann jede Linie endet. Die Zeit vergeht dann gleichmäßig entlang der Linie.</translation>
    </message>
    <message>
      <source>Whole trip</source>
      <translation>Ganze Fahrt</translation>
    </message>
    <message>
      <source>Width (metres)</source>
      <translation>Breite (Meter)</translation>
    </message>
    <message>
      <source>With a stop duration, cuts a track only where the object stayed this near one place. Distances are in layer units if the layer has no CRS.</source>
      <translation>Teilt zusammen mit einer Haltedauer einen Track nur dort, wo das Objekt so nah an einem Ort blieb. Hat der Layer kein KBS, gelten Entfernungen in Layereinheiten.</translation>
    </message>
    <message>
      <source>X_FIELD is a latitude and Y_FIELD a longitude: swap them.</source>
      <translation>X_FIELD ist ein Breitengrad und Y_FIELD ein Längengrad: beide vertauschen.</translation>
    </message>
    <message>
      <source>X_FIELD, Y_FIELD and CRS are for tables, and are ignored.</source>
      <translation>X_FIELD, Y_FIELD und CRS gelten für Tabellen und werden ignoriert.</translation>
    </message>
    <message>
      <source>Your own lines, in any CRS, in place of lanes found from the data. Each keeps its fields and its line, with a link for each direction in use.</source>
      <translation>Eigene Linien in beliebigem KBS, anstelle der aus den Daten ermittelten Fahrwege. Jede behält ihre Felder und ihren Verlauf, mit einer Kante je genutzter Richtung.</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>Zone</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>Zonen</translation>
    </message>
    <message>
      <source>a line</source>
      <translation>eine Linie</translation>
    </message>
    <message>
      <source>a polygon or a point</source>
      <translation>ein Polygon oder einen Punkt</translation>
    </message>
    <message>
      <source>after</source>
      <translation>nachher</translation>
    </message>
    <message>
      <source>alone</source>
      <translation>allein</translation>
    </message>
    <message>
      <source>assign,classify,match,routes,new data,off route,wrong way,anomaly,monitor,similar</source>
      <translation>zuordnen,klassifizieren,abgleichen,routen,neue daten,abseits der route,falsche richtung,anomalie,überwachen,ähnlich</translation>
    </message>
    <message>
      <source>back: {route}</source>
      <translation>zurück: {route}</translation>
    </message>
    <message>
      <source>backward</source>
      <translation>rückwärts</translation>
    </message>
    <message>
      <source>before</source>
      <translation>vorher</translation>
    </message>
    <message>
      <source>cannot hold M values, so it lacks the time of each fix</source>
      <translation>kann keine M-Werte speichern, daher fehlt die Zeit jeder Position</translation>
    </message>
    <message>
      <source>check that its folder exists and has room, and that the file is not open</source>
      <translation>prüfen, ob der Ordner existiert und Platz hat und ob die Datei geschlossen ist</translation>
    </message>
    <message>
      <source>cluster,group,routes,typical route,lanes,corridors,outliers,anomaly,odd,flows</source>
      <translation>cluster,gruppieren,routen,typische route,fahrwege,korridore,ausreißer,anomalie,auffällig,ströme</translation>
    </message>
    <message>
      <source>compare,change,before,after,periods,trend,increase,decrease,impact,difference</source>
      <translation>vergleichen,veränderung,vorher,nachher,zeiträume,trend,zunahme,abnahme,wirkung,unterschied</translation>
    </message>
    <message>
      <source>compared</source>
      <translation>verglichen</translation>
    </message>
    <message>
      <source>coordinates out of range</source>
      <translation>Koordinaten außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
      <source>crossings</source>
      <translation>Querungen</translation>
    </message>
    <message>
      <source>days after</source>
      <translation>Tage nachher</translation>
    </message>
    <message>
      <source>days before</source>
      <translation>Tage vorher</translation>
    </message>
    <message>
      <source>detour</source>
      <translation>Umweg</translation>
    </message>
    <message>
      <source>fast</source>
      <translation>schnell</translation>
    </message>
    <message>
      <source>faster than MAX_SPEED</source>
      <translation>schneller als MAX_SPEED</translation>
    </message>
    <message>
      <source>feature {id}</source>
      <translation>Objekt {id}</translation>
    </message>
    <message>
      <source>flows</source>
      <translation>Ströme</translation>
    </message>
    <message>
      <source>folder,directory,merge,csv,gpx,kml,flightradar24,trips</source>
      <translation>ordner,verzeichnis,zusammenführen,csv,gpx,kml,flightradar24,fahrten</translation>
    </message>
    <message>
      <source>forward</source>
      <translation>vorwärts</translation>
    </message>
    <message>
      <source>from {time} ({zone})</source>
      <translation>ab {time} ({zone})</translation>
    </message>
    <message>
      <source>gate,screenline,cordon,passage line,crossings,count,turning,travel time,volume</source>
      <translation>zähllinie,querschnitt,screenline,kordon,passagelinie,querungen,zählung,knotenstrom,fahrzeit,verkehrsstärke</translation>
    </message>
    <message>
      <source>gates</source>
      <translation>Zähllinien</translation>
    </message>
    <message>
      <source>has an apostrophe before text that a spreadsheet would run as a formula</source>
      <translation>enthält einen Apostroph vor Text, den eine Tabellenkalkulation als Formel ausführen würde</translation>
    </message>
    <message>
      <source>has codes such as _x0001_ for the characters that it cannot hold</source>
      <translation>enthält Codes wie _x0001_ für Zeichen, die sich darin nicht speichern lassen</translation>
    </message>
    <message>
      <source>has no geometry: draw it or delete it</source>
      <translation>hat keine Geometrie: zeichnen oder löschen</translation>
    </message>
    <message>
      <source>has text cut to 254 bytes, ending in a code that keeps different texts apart</source>
      <translation>enthält auf 254 Byte gekürzten Text, der mit einem Code endet, damit verschiedene Texte unterscheidbar bleiben</translation>
    </message>
    <message>
      <source>headway: {time}</source>
      <translation>Folgezeit: {time}</translation>
    </message>
    <message>
      <source>holds the fields, but no geometry</source>
      <translation>enthält die Felder, aber keine Geometrie</translation>
    </message>
    <message>
      <source>holds the geometry, but no fields</source>
      <translation>enthält die Geometrie, aber keine Felder</translation>
    </message>
    <message>
      <source>in the sample</source>
      <translation>in der Stichprobe</translation>
    </message>
    <message>
      <source>inside a stop</source>
      <translation>innerhalb eines Halts</translation>
    </message>
    <message>
      <source>is a point: give a RADIUS</source>
      <translation>ist ein Punkt: RADIUS angeben</translation>
    </message>
    <message>
      <source>is a {kind}: give {wanted}</source>
      <translation>ist vom Typ {kind}: {wanted} angeben</translation>
    </message>
    <message>
      <source>is invalid ({why}): run Fix Geometries</source>
      <translation>ist ungültig ({why}): „Geometrien reparieren“ ausführen</translation>
    </message>
    <message>
      <source>is not a list of enough (x, y) points</source>
      <translation>ist keine Liste mit genügend Punkten (x, y)</translation>
    </message>
    <message>
      <source>it cannot be read back</source>
      <translation>die Datei lässt sich nicht wieder einlesen</translation>
    </message>
    <message>
      <source>it has a quote (") that is not closed, or is not text</source>
      <translation>die Datei enthält ein nicht geschlossenes Anführungszeichen (") oder ist kein Text</translation>
    </message>
    <message>
      <source>it has a raster called '{name}'</source>
      <translation>die Datei enthält ein Raster namens '{name}'</translation>
    </message>
    <message>
      <source>it has no headings of coordinates</source>
      <translation>die Datei hat keine Spaltenüberschriften für Koordinaten</translation>
    </message>
    <message>
      <source>it holds {found:,} of {count:,} rows</source>
      <translation>die Datei enthält {found:,} von {count:,} Zeilen</translation>
    </message>
    <message>
      <source>it is damaged, or GDAL does not read its format. Convert it to GPX or CSV</source>
      <translation>die Datei ist beschädigt, oder GDAL liest ihr Format nicht. Wandeln Sie sie in GPX oder CSV um</translation>
    </message>
    <message>
      <source>it lacks the field '{name}', which other files have</source>
      <translation>der Datei fehlt das Feld '{name}', das andere Dateien haben</translation>
    </message>
    <message>
      <source>keeps what it held, and has the output as the layer '{name}'</source>
      <translation>behält den bisherigen Inhalt und enthält die Ausgabe als Layer '{name}'</translation>
    </message>
    <message>
      <source>layer units</source>
      <translation>Layereinheiten</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>ausgelassen</translation>
    </message>
    <message>
      <source>left {way} for {length}{when}, up to {offset} off.</source>
      <translation>wich{when} auf {length} von {way} ab, bis zu {offset} weit.</translation>
    </message>
    <message>
      <source>length of links, each way counted</source>
      <translation>Kantenlänge, jede Richtung gezählt</translation>
    </message>
    <message>
      <source>lies off the map: check the layer's CRS</source>
      <translation>liegt außerhalb der Karte: das KBS des Layers prüfen</translation>
    </message>
    <message>
      <source>links</source>
      <translation>Kanten</translation>
    </message>
    <message>
      <source>loop</source>
      <translation>Schleife</translation>
    </message>
    <message>
      <source>looped for {length}{when}, up to {offset} off {way}.</source>
      <translation>zog{when} eine Schleife von {length}, bis zu {offset} von {way} entfernt.</translation>
    </message>
    <message>
      <source>marked as an outlier</source>
      <translation>als Ausreißer markiert</translation>
    </message>
    <message>
      <source>mean gap to a representative</source>
      <translation>mittlerer Abstand zu einem Repräsentanten</translation>
    </message>
    <message>
      <source>missing or unreadable time</source>
      <translation>fehlende oder unlesbare Zeit</translation>
    </message>
    <message>
      <source>motionless</source>
      <translation>unbewegt</translation>
    </message>
    <message>
      <source>network,graph,lanes,roads,fairways,volume,flow,count,map matching,map inference</source>
      <translation>netz,netzwerk,graph,fahrwege,straßen,fahrwasser,verkehrsstärke,strom,zählung,map matching,kartenableitung</translation>
    </message>
    <message>
      <source>no count</source>
      <translation>ohne Anzahl</translation>
    </message>
    <message>
      <source>no data</source>
      <translation>keine Daten</translation>
    </message>
    <message>
      <source>no geometry</source>
      <translation>keine Geometrie</translation>
    </message>
    <message>
      <source>no id</source>
      <translation>keine ID</translation>
    </message>
    <message>
      <source>no key</source>
      <translation>ohne Schlüssel</translation>
    </message>
    <message>
      <source>no like day in the other period</source>
      <translation>kein gleichartiger Tag im anderen Zeitraum</translation>
    </message>
    <message>
      <source>no time</source>
      <translation>ohne Zeit</translation>
    </message>
    <message>
      <source>no value in TRIP_FIELD</source>
      <translation>kein Wert in TRIP_FIELD</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ohne</translation>
    </message>
    <message>
      <source>north,north-east,east,south-east,south,south-west,west,north-west</source>
      <translation>Nord,Nordost,Ost,Südost,Süd,Südwest,West,Nordwest</translation>
    </message>
    <message>
      <source>objects</source>
      <translation>Objekte</translation>
    </message>
    <message>
      <source>objects counted</source>
      <translation>gezählte Objekte</translation>
    </message>
    <message>
      <source>objects: {count:,}</source>
      <translation>Objekte: {count:,}</translation>
    </message>
    <message>
      <source>odd</source>
      <translation>auffällig</translation>
    </message>
    <message>
      <source>on a day that was left out</source>
      <translation>an einem ausgelassenen Tag</translation>
    </message>
    <message>
      <source>on a route</source>
      <translation>auf einer Route</translation>
    </message>
    <message>
      <source>only one fix</source>
      <translation>nur eine Position</translation>
    </message>
    <message>
      <source>over {delay}</source>
      <translation>über {delay}</translation>
    </message>
    <message>
      <source>p-value</source>
      <translation>p-Wert</translation>
    </message>
    <message>
      <source>part days</source>
      <translation>unvollständige Tage</translation>
    </message>
    <message>
      <source>partial: {count:,}</source>
      <translation>Teiltracks: {count:,}</translation>
    </message>
    <message>
      <source>passages on the busiest link</source>
      <translation>Durchfahrten auf der meistgenutzten Kante</translation>
    </message>
    <message>
      <source>per day</source>
      <translation>pro Tag</translation>
    </message>
    <message>
      <source>placeholder position at 0, 0</source>
      <translation>Platzhalterposition bei 0, 0</translation>
    </message>
    <message>
      <source>placeholder time in 1970</source>
      <translation>Platzhalterzeit im Jahr 1970</translation>
    </message>
    <message>
      <source>places</source>
      <translation>Orte</translation>
    </message>
    <message>
      <source>points to path,points to lines,trips,split,stops,clean,spikes</source>
      <translation>punkte zu weg,punkte zu linien,fahrten,teilen,halte,bereinigen,sprünge</translation>
    </message>
    <message>
      <source>poor accuracy</source>
      <translation>geringe Genauigkeit</translation>
    </message>
    <message>
      <source>position spike</source>
      <translation>Positionssprung</translation>
    </message>
    <message>
      <source>renames or lacks the fields {names}</source>
      <translation>enthält die Felder {names} umbenannt oder gar nicht</translation>
    </message>
    <message>
      <source>repeated row</source>
      <translation>wiederholte Zeile</translation>
    </message>
    <message>
      <source>route {number}</source>
      <translation>Route {number}</translation>
    </message>
    <message>
      <source>routes</source>
      <translation>Routen</translation>
    </message>
    <message>
      <source>sample,fewer lines,representative,thin,reduce,summarise,spaghetti,typical</source>
      <translation>stichprobe,weniger linien,repräsentativ,ausdünnen,reduzieren,zusammenfassen,spaghetti,typisch</translation>
    </message>
    <message>
      <source>save and stop editing it, or close the program that has it open</source>
      <translation>speichern und die Bearbeitung beenden oder das Programm schließen, das die Datei geöffnet hat</translation>
    </message>
    <message>
      <source>second place at the same time</source>
      <translation>zweiter Ort zur selben Zeit</translation>
    </message>
    <message>
      <source>shorter than MIN_LENGTH</source>
      <translation>kürzer als MIN_LENGTH</translation>
    </message>
    <message>
      <source>slow</source>
      <translation>langsam</translation>
    </message>
    <message>
      <source>spread: {distance}</source>
      <translation>Streuung: {distance}</translation>
    </message>
    <message>
      <source>stale time</source>
      <translation>veraltete Zeit</translation>
    </message>
    <message>
      <source>stop</source>
      <translation>Halt</translation>
    </message>
    <message>
      <source>stopped on {way} for {duration}{when}.</source>
      <translation>hielt{when} auf {way} für {duration}.</translation>
    </message>
    <message>
      <source>stops</source>
      <translation>Halte</translation>
    </message>
    <message>
      <source>stops,stay points,places,dwell,origin,destination,od,flows,ports,terminals</source>
      <translation>halte,aufenthaltspunkte,orte,verweildauer,quelle,ziel,od,ströme,häfen,endstellen</translation>
    </message>
    <message>
      <source>the usual way</source>
      <translation>dem üblichen Weg</translation>
    </message>
    <message>
      <source>ticks</source>
      <translation>Takte</translation>
    </message>
    <message>
      <source>track length on a link</source>
      <translation>Tracklänge auf einer Kante</translation>
    </message>
    <message>
      <source>traffic within {width} of it</source>
      <translation>Verkehr höchstens {width} von ihr entfernt</translation>
    </message>
    <message>
      <source>trajectories</source>
      <translation>Trajektorien</translation>
    </message>
    <message>
      <source>trajectory,track,movement,gps,ais,ship,vehicle,flight,animal</source>
      <translation>trajektorie,track,bewegung,gps,ais,schiff,fahrzeug,flug,tier</translation>
    </message>
    <message>
      <source>trips from one to the next</source>
      <translation>Fahrten von einer zur nächsten</translation>
    </message>
    <message>
      <source>try a GeoPackage elsewhere</source>
      <translation>ein GeoPackage an anderer Stelle versuchen</translation>
    </message>
    <message>
      <source>up to {amount}</source>
      <translation>bis {amount}</translation>
    </message>
    <message>
      <source>up to {delay}</source>
      <translation>bis {delay}</translation>
    </message>
    <message>
      <source>up to {offset} off</source>
      <translation>bis zu {offset} abseits</translation>
    </message>
    <message>
      <source>used</source>
      <translation>verwendet</translation>
    </message>
    <message>
      <source>visits</source>
      <translation>Besuche</translation>
    </message>
    <message>
      <source>was fast on {way}{when}: {length} took {duration}, not the usual {usual}.</source>
      <translation>war{when} auf {way} schnell: {length} in {duration} statt der üblichen {usual}.</translation>
    </message>
    <message>
      <source>was off {way} for its first {length}{when}, by up to {offset}.</source>
      <translation>lag{when} auf den ersten {length} bis zu {offset} von {way} entfernt.</translation>
    </message>
    <message>
      <source>was slow on {way}{when}: {length} took {duration}, not the usual {usual}.</source>
      <translation>war{when} auf {way} langsam: {length} in {duration} statt der üblichen {usual}.</translation>
    </message>
    <message>
      <source>weekday with weekday</source>
      <translation>Wochentag mit Wochentag</translation>
    </message>
    <message>
      <source>went a way of its own for {length}{when}.</source>
      <translation>nahm{when} auf {length} einen eigenen Weg.</translation>
    </message>
    <message>
      <source>went the wrong way along {way} for {length}{when}.</source>
      <translation>war{when} auf {way} {length} weit in falscher Richtung unterwegs.</translation>
    </message>
    <message>
      <source>whole route: {time}</source>
      <translation>ganze Route: {time}</translation>
    </message>
    <message>
      <source>with fewer</source>
      <translation>mit Abnahme</translation>
    </message>
    <message>
      <source>with more</source>
      <translation>mit Zunahme</translation>
    </message>
    <message>
      <source>with three visits or more</source>
      <translation>mit mindestens drei Besuchen</translation>
    </message>
    <message>
      <source>working days with working days, and weekends day by day</source>
      <translation>Werktage mit Werktagen, Wochenenden Tag für Tag</translation>
    </message>
    <message>
      <source>wrong way</source>
      <translation>falsche Richtung</translation>
    </message>
    <message>
      <source>zone,geofence,polygon,visits,dwell,occupancy,density,grid,origin,destination,od</source>
      <translation>zone,geofence,polygon,besuche,verweildauer,belegung,dichte,gitter,quelle,ziel,od</translation>
    </message>
    <message>
      <source>zones</source>
      <translation>Zonen</translation>
    </message>
    <message>
      <source>{count:,} fixes put an object in a second place at one time, and were skipped. Check that ID_FIELD tells all objects apart and that TIME_FIELD is fine enough.</source>
      <translation>{count:,} Positionen setzen ein Objekt zur selben Zeit an einen zweiten Ort und wurden übersprungen. Prüfen Sie, ob ID_FIELD alle Objekte unterscheidet und TIME_FIELD fein genug ist.</translation>
    </message>
    <message>
      <source>{count:,} lines have no time, as their M is missing, constant or falling.</source>
      <translation>{count:,} Linien haben keine Zeit, da ihr M-Wert fehlt, konstant ist oder fällt.</translation>
    </message>
    <message>
      <source>{count:,} others</source>
      <translation>{count:,} weitere</translation>
    </message>
    <message>
      <source>{count} ticks</source>
      <translation>{count} Takte</translation>
    </message>
    <message>
      <source>{count} units</source>
      <translation>{count} Einheiten</translation>
    </message>
    <message>
      <source>{distance}/tick</source>
      <translation>{distance}/Takt</translation>
    </message>
    <message>
      <source>{low} – {high} votes</source>
      <translation>{low} – {high} Stimmen</translation>
    </message>
    <message>
      <source>{names} needs a time at every fix: set TIME_FIELD for points, use lines with time as M, or leave it out.</source>
      <translation>{names} benötigt an jeder Position eine Zeit: bei Punkten TIME_FIELD setzen, Linien mit der Zeit als M-Wert verwenden oder die Angabe weglassen.</translation>
    </message>
    <message>
      <source>{name} holds dates: choose a field of numbers.</source>
      <translation>{name} enthält Datumsangaben: ein Feld mit Zahlen wählen.</translation>
    </message>
    <message>
      <source>{name} holds no numbers: choose another field.</source>
      <translation>{name} enthält keine Zahlen: ein anderes Feld wählen.</translation>
    </message>
    <message>
      <source>{name} is '{value}': choose from {names}.</source>
      <translation>{name} ist '{value}': aus {names} wählen.</translation>
    </message>
    <message>
      <source>{name} is '{value}': give a plain number, such as 12.5.</source>
      <translation>{name} ist '{value}': eine einfache Zahl wie 12.5 angeben.</translation>
    </message>
    <message>
      <source>{name} is for points, and is ignored.</source>
      <translation>{name} gilt für Punkte und wird ignoriert.</translation>
    </message>
    <message>
      <source>{name} is {value}: give a value from {low:g} to {high:g}, or leave it out.</source>
      <translation>{name} ist {value}: einen Wert von {low:g} bis {high:g} angeben oder leer lassen.</translation>
    </message>
    <message>
      <source>{number:,} of {count:,}.</source>
      <translation>{number:,} von {count:,}.</translation>
    </message>
    <message>
      <source>{outputs} could not be written ({cause}): {advice}.</source>
      <translation>{outputs} konnte nicht geschrieben werden ({cause}): {advice}.</translation>
    </message>
    <message>
      <source>{output} is '{path}', which is not a file that can be written: choose another.</source>
      <translation>{output} ist '{path}', also keine beschreibbare Datei: eine andere wählen.</translation>
    </message>
    <message>
      <source>{output} is a GPX file, which holds only points and lines: use a GeoPackage.</source>
      <translation>{output} ist eine GPX-Datei, die nur Punkte und Linien aufnimmt: ein GeoPackage verwenden.</translation>
    </message>
    <message>
      <source>{output} would delete the other layers in '{path}': choose a new file.</source>
      <translation>{output} würde die anderen Layer in '{path}' löschen: eine neue Datei wählen.</translation>
    </message>
    <message>
      <source>{output} would replace a layer that is being edited: stop editing it.</source>
      <translation>{output} würde einen Layer ersetzen, der gerade bearbeitet wird: die Bearbeitung beenden.</translation>
    </message>
    <message>
      <source>{output} would replace {name}: give it a file or a layer of its own.</source>
      <translation>{output} würde {name} ersetzen: eine eigene Datei oder einen eigenen Layer angeben.</translation>
    </message>
    <message>
      <source>{output}: '{path}' {change}.</source>
      <translation>{output}: '{path}' {change}.</translation>
    </message>
    <message>
      <source>{parameter} and the tracks are not both on the Earth, so their coordinates are taken to be in the same system.</source>
      <translation>{parameter} und die Tracks sind nicht beide georeferenziert, daher wird für ihre Koordinaten dasselbe System angenommen.</translation>
    </message>
    <message>
      <source>{parameter} is '{name}', which the layer lacks: choose from {names}.</source>
      <translation>{parameter} ist '{name}', was im Layer fehlt: aus {names} wählen.</translation>
    </message>
    <message>
      <source>{parameter} is '{name}': give an IANA name, such as Europe/Berlin or America/New_York.</source>
      <translation>{parameter} ist '{name}': einen IANA-Namen wie Europe/Berlin oder America/New_York angeben.</translation>
    </message>
    <message>
      <source>{parameter} needs from 1 to {most:,} features: check its filter.</source>
      <translation>{parameter} benötigt 1 bis {most:,} Objekte: den Filter prüfen.</translation>
    </message>
    <message>
      <source>{parameter} needs one shape or more, and a name for each if any has one.</source>
      <translation>{parameter} benötigt mindestens eine Geometrie und, sobald eine einen Namen hat, einen Namen für jede.</translation>
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it into the Python that runs TrajSift (OSGeo4W Setup, your package manager, or: python -m pip install {package}), then restart.</source>
      <translation>{purpose} benötigt das Python-Paket {package}. Installieren Sie es in dem Python, das TrajSift ausführt (OSGeo4W Setup, Ihre Paketverwaltung oder: python -m pip install {package}), und starten Sie dann neu.</translation>
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it with: flatpak run --devel --command=pip3 org.qgis.qgis install {package} --user (then restart).</source>
      <translation>{purpose} benötigt das Python-Paket {package}. Installieren Sie es mit: flatpak run --devel --command=pip3 org.qgis.qgis install {package} --user (danach neu starten).</translation>
    </message>
    <message>
      <source>{share} of all</source>
      <translation>{share} von allen</translation>
    </message>
    <message>
      <source>{share} of all track length, in orange ({drawn:,} stretches drawn), is on no link: too few tracks go that way. A lower MIN_COUNT or a larger WIDTH takes in more.</source>
      <translation>{share} der gesamten Tracklänge, in Orange ({drawn:,} Teilstücke gezeichnet), liegen auf keiner Kante: Zu wenige Tracks nehmen diesen Weg. Ein kleinerer Wert für MIN_COUNT oder ein größerer für WIDTH erfasst mehr.</translation>
    </message>
    <message>
      <source>{start} to {end}</source>
      <translation>{start} bis {end}</translation>
    </message>
    <message>
      <source>{time} a km</source>
      <translation>{time} je km</translation>
    </message>
    <message>
      <source>{time} a trip</source>
      <translation>{time} je Fahrt</translation>
    </message>
    <message>
      <source>{time} a unit</source>
      <translation>{time} je Einheit</translation>
    </message>
    <message>
      <source>{title} in each {period}</source>
      <translation>{title} je {period}</translation>
    </message>
    <message>
      <source>“{label}”</source>
      <translation>„{label}“</translation>
    </message>
  </context>
</TS>
