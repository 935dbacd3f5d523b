<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en" language="es">
  <extra-origin>Model-made: translated by a language model, and not reviewed by a native speaker.</extra-origin>
  <extra-glossary>
    fix: posición
    track: traza
    trajectory: trayectoria
    trip: viaje
    round trip: viaje de ida y vuelta
    stay: estancia
    stop: parada
    terminal: terminal
    route: ruta
    template: plantilla
    link: arco
    lane: vía
    passage: paso
    gate: línea de aforo
    crossing: cruce
    zone: zona
    place: lugar
    flow: flujo
    odd: anómala
    outlier: atípica
    sample: muestra
    gap in time: interrupción
    gap between tracks: separación
    stretch: tramo
    section: sección
    delay: demora
    headway: intervalo de paso
    moving object: objeto
    feature: objeto espacial
    CRS: SRC
  </extra-glossary>
  <context>
    <name>TrajSift</name>
    <message>
      <source> (ignored)</source>
      <translation> (ignorado)</translation>
    </message>
    <message>
      <source> at {time}</source>
      <translation> a las {time}</translation>
    </message>
    <message>
      <source>'{file}' and '{other}' have different kinds of geometry: choose files of one kind with PATTERN.</source>
      <translation>'{file}' y '{other}' tienen distintos tipos de geometría: elija archivos de un solo tipo con PATTERN.</translation>
    </message>
    <message>
      <source>'{file}' cannot be read: {cause}.</source>
      <translation>No se puede leer '{file}': {cause}.</translation>
    </message>
    <message>
      <source>'{file}' has no CRS, though '{other}' has: give it one, or set CRS.</source>
      <translation>'{file}' no tiene SRC, aunque '{other}' sí: asígnele uno o indique el parámetro CRS.</translation>
    </message>
    <message>
      <source>'{name}' names a column: give its frame as data.</source>
      <translation>'{name}' es el nombre de una columna: indique su tabla como data.</translation>
    </message>
    <message>
      <source>(no value)</source>
      <translation>(sin valor)</translation>
    </message>
    <message>
      <source>, and </source>
      <translation>, y </translation>
    </message>
    <message>
      <source>, from {first} to {last} ({zone})</source>
      <translation>, de {first} a {last} ({zone})</translation>
    </message>
    <message>
      <source>, split at {split:%Y-%m-%d %H:%M} ({zone})</source>
      <translation>, con división el {split:%Y-%m-%d %H:%M} ({zone})</translation>
    </message>
    <message>
      <source>, {count:,} at terminals</source>
      <translation>, {count:,} en terminales</translation>
    </message>
    <message>
      <source>0 to 1</source>
      <translation>0 a 1</translation>
    </message>
    <message>
      <source>1 or 2 visits</source>
      <translation>1 o 2 visitas</translation>
    </message>
    <message>
      <source>3 or more</source>
      <translation>3 o más</translation>
    </message>
    <message>
      <source>3600 counts by the hour, and 86400 by the day, on the local clock. Left out, it suits the span of the data. The table of counts may have up to {most:,} rows.</source>
      <translation>3600 cuenta por horas y 86400 por días, en hora local. Si se omite, se ajusta al lapso de los datos. La tabla de recuentos puede tener hasta {most:,} filas.</translation>
    </message>
    <message>
      <source>90% within</source>
      <translation>90% en un máximo de</translation>
    </message>
    <message>
      <source>90% within {time}</source>
      <translation>90% en un máximo de {time}</translation>
    </message>
    <message>
      <source>95% are within</source>
      <translation>separación que el 95% no supera</translation>
    </message>
    <message>
      <source>A PyWavelets name, such as sym4. Any but the default needs that package.</source>
      <translation>Un nombre de PyWavelets, como sym4. Cualquiera salvo el predeterminado necesita ese paquete.</translation>
    </message>
    <message>
      <source>A WAVELET other than {default}</source>
      <translation>Un valor de WAVELET distinto de {default}</translation>
    </message>
    <message>
      <source>A day, before and after</source>
      <translation>Por día, antes y después</translation>
    </message>
    <message>
      <source>A field of the tracks, such as vessel type, whose values are counted apart. A trip or a stay takes the value that most of its fixes have.</source>
      <translation>Un campo de las trazas, como el tipo de buque, cuyos valores se cuentan por separado. Un viaje o una estancia toma el valor que tiene la mayoría de sus posiciones.</translation>
    </message>
    <message>
      <source>A field such as vessel type or period. The profiles and the report count its values on each route or link. A trajectory takes the value that most of its fixes have.</source>
      <translation>Un campo como el tipo de buque o el periodo. Los perfiles y el informe cuentan sus valores en cada ruta o arco. Una trayectoria toma el valor que tiene la mayoría de sus posiciones.</translation>
    </message>
    <message>
      <source>A line for each link and direction, with its nodes, count and median speed.</source>
      <translation>Una línea por arco y sentido, con sus nodos, su recuento y su velocidad mediana.</translation>
    </message>
    <message>
      <source>A line for each ordered pair of places, with its trips and their usual time.</source>
      <translation>Una línea por cada par ordenado de lugares, con sus viajes y el tiempo habitual de estos.</translation>
    </message>
    <message>
      <source>A line for each stretch of each route, with its trips, speed, travel time and delay.</source>
      <translation>Una línea por cada tramo de cada ruta, con sus viajes, velocidad, tiempo de viaje y demora.</translation>
    </message>
    <message>
      <source>A line for each stretch that makes a track odd, with its reason: detour, loop, wrong_way, stop, slow, fast or alone.</source>
      <translation>Una línea por cada tramo que hace anómala una traza, con su motivo: detour (desvío), loop (bucle), wrong_way (sentido contrario), stop (parada), slow (lenta), fast (rápida) o alone (solitaria).</translation>
    </message>
    <message>
      <source>A line for each trajectory, with time as M.</source>
      <translation>Una línea por trayectoria, con el tiempo como M.</translation>
    </message>
    <message>
      <source>A line from each shape to each that comes next, with its trips and travel times.</source>
      <translation>Una línea de cada geometría a cada una de las que le siguen, con sus viajes y tiempos de viaje.</translation>
    </message>
    <message>
      <source>A line has a NaN or infinite coordinate: remove that fix.</source>
      <translation>Una línea tiene una coordenada NaN o infinita: elimine esa posición.</translation>
    </message>
    <message>
      <source>A point for each crossing, with its object, time, direction and speed.</source>
      <translation>Un punto por cruce, con su objeto, tiempo, sentido y velocidad.</translation>
    </message>
    <message>
      <source>A point for each place, with its visits and the usual length of a stay.</source>
      <translation>Un punto por lugar, con sus visitas y la duración habitual de una estancia.</translation>
    </message>
    <message>
      <source>A point for each stop, with its object, its place and its times.</source>
      <translation>Un punto por parada, con su objeto, su lugar y sus tiempos.</translation>
    </message>
    <message>
      <source>A point for each visit, with its object, its zone and its times.</source>
      <translation>Un punto por visita, con su objeto, su zona y sus tiempos.</translation>
    </message>
    <message>
      <source>A polygon around the bulk of each route's tracks.</source>
      <translation>Un polígono alrededor del grueso de las trazas de cada ruta.</translation>
    </message>
    <message>
      <source>A route has at most {most:,} sections: give a SECTION_LENGTH over {least:g}.</source>
      <translation>Una ruta tiene como máximo {most:,} secciones: indique en SECTION_LENGTH más de {least:g}.</translation>
    </message>
    <message>
      <source>A route needs several tracks that go the same way from end to end, more closely than chance would have them. Traffic Network shows the ways that tracks share in part.</source>
      <translation>Una ruta necesita varias trazas que sigan el mismo camino de extremo a extremo, más juntas de lo que daría el azar. «Red de tráfico» muestra los caminos que las trazas comparten en parte.</translation>
    </message>
    <message>
      <source>A row for each key, with its counts a day, their ratio, and if it changed.</source>
      <translation>Una fila por clave, con sus recuentos diarios, la razón entre ellos y si cambió.</translation>
    </message>
    <message>
      <source>A saved templates layer, or any line layer of routes, in any CRS.</source>
      <translation>Una capa de plantillas guardada o cualquier capa de líneas con rutas, en cualquier SRC.</translation>
    </message>
    <message>
      <source>A table of counts for each route or link: by starting hour and weekday in the time zone, and by the values of the field to count by. Routes also get their travel times and headways.</source>
      <translation>Una tabla de recuentos por ruta o arco: por hora de salida y día de la semana en la zona horaria, y por los valores del campo por el que se cuenta. Las rutas reciben además sus tiempos de viaje e intervalos de paso.</translation>
    </message>
    <message>
      <source>A table of crossings by gate, direction, period and group.</source>
      <translation>Una tabla de cruces por línea de aforo, sentido, periodo y grupo.</translation>
    </message>
    <message>
      <source>A table of entries, and the most inside at once, by zone, period and group.</source>
      <translation>Una tabla de entradas y de ocupación máxima simultánea, por zona, periodo y grupo.</translation>
    </message>
    <message>
      <source>A table of the links that each trajectory used, in order, and when.</source>
      <translation>Una tabla de los arcos que usó cada trayectoria, en orden, y cuándo.</translation>
    </message>
    <message>
      <source>A track has unequal numbers of times and of positions.</source>
      <translation>Una traza tiene distinto número de tiempos y de posiciones.</translation>
    </message>
    <message>
      <source>A trajectory needs two fixes in different places: check ID_FIELD and MAX_GAP.</source>
      <translation>Una trayectoria necesita dos posiciones en lugares distintos: compruebe ID_FIELD y MAX_GAP.</translation>
    </message>
    <message>
      <source>A trip ends where the object stays for a quarter of an hour, falls silent while parked, or turns round at the terminal of its line. A round trip runs from its base, such as a home, nest, port or depot, back to it.</source>
      <translation>Un viaje termina donde el objeto permanece un cuarto de hora, deja de emitir estando aparcado o da la vuelta en la terminal de su línea. Un viaje de ida y vuelta sale de su base, como una casa, un nido, un puerto o una cochera, y regresa a ella.</translation>
    </message>
    <message>
      <source>AXIS is each trajectory's own duration, and {count} have none: set END_TIME_FIELD for lines, remove them, or use AXIS 0.</source>
      <translation>AXIS es la duración propia de cada trayectoria, y {count} no la tienen: indique END_TIME_FIELD para líneas, elimínelas o use AXIS 0.</translation>
    </message>
    <message>
      <source>AXIS is the data's lifespan, but every fix has the same time: check TIME_FIELD, or use AXIS 0.</source>
      <translation>AXIS es el lapso de los datos, pero todas las posiciones tienen el mismo tiempo: compruebe TIME_FIELD o use AXIS 0.</translation>
    </message>
    <message>
      <source>AXIS is time of day, but the input's time is a counter: give real times (see TIME_FORMAT), or use another AXIS.</source>
      <translation>AXIS es la hora del día, pero el tiempo de la entrada es un contador: aporte tiempos reales (vea TIME_FORMAT) o cambie AXIS.</translation>
    </message>
    <message>
      <source>Accuracy field (points, metres)</source>
      <translation>Campo de precisión (puntos, metros)</translation>
    </message>
    <message>
      <source>Add the run's layer of tracks to see a route's profile.</source>
      <translation>Añada la capa de trazas de la ejecución para ver el perfil de una ruta.</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Después</translation>
    </message>
    <message>
      <source>All links: {links:,}</source>
      <translation>Todos los arcos: {links:,}</translation>
    </message>
    <message>
      <source>All rows, day by day</source>
      <translation>Todas las filas, día a día</translation>
    </message>
    <message>
      <source>All tracks ({drawn:,} drawn).</source>
      <translation>Todas las trazas ({drawn:,} dibujadas).</translation>
    </message>
    <message>
      <source>All tracks beside the sample, and how cover and fit grow with size.</source>
      <translation>Todas las trazas junto a la muestra, y cómo crecen la cobertura y el ajuste con el tamaño.</translation>
    </message>
    <message>
      <source>All tracks with their representative</source>
      <translation>Todas las trazas con su representante</translation>
    </message>
    <message>
      <source>Among many keys, an interval misses 1 by chance for one in twenty.</source>
      <translation>Entre muchas claves, uno de cada veinte intervalos excluye el 1 por azar.</translation>
    </message>
    <message>
      <source>An IANA name, such as Europe/Berlin: the zone of times that state none. Left out, UTC. Stored times are always UTC.</source>
      <translation>Un nombre IANA, como Europe/Berlin: la zona de los tiempos que no indican ninguna. Si se omite, UTC. Los tiempos guardados siempre están en UTC.</translation>
    </message>
    <message>
      <source>An hour repeats in the times, as when the clocks go back. If they are local times, set TIME_ZONE, such as Europe/Berlin, to keep and order that hour's fixes.</source>
      <translation>Una hora se repite en los tiempos, como al atrasar los relojes. Si son horas locales, indique TIME_ZONE, como Europe/Berlin, para conservar y ordenar las posiciones de esa hora.</translation>
    </message>
    <message>
      <source>An output would replace '{file}' in FOLDER: give it another file.</source>
      <translation>Una salida reemplazaría '{file}' en FOLDER: asígnele otro archivo.</translation>
    </message>
    <message>
      <source>Any layer or table that has a key and a time in each row.</source>
      <translation>Cualquier capa o tabla con una clave y un tiempo en cada fila.</translation>
    </message>
    <message>
      <source>As published</source>
      <translation>Según la publicación</translation>
    </message>
    <message>
      <source>As published, sampling takes at most {limit:,} regions (trajectories × PERIODS), and this input has {count:,}: use the automatic METHOD, or lower PERIODS.</source>
      <translation>Según la publicación, el muestreo admite como máximo {limit:,} regiones (trayectorias × PERIODS), y esta entrada tiene {count:,}: use METHOD automático o reduzca PERIODS.</translation>
    </message>
    <message>
      <source>Assign to Templates</source>
      <translation>Asignar a plantillas</translation>
    </message>
    <message>
      <source>Assigned</source>
      <translation>Asignadas</translation>
    </message>
    <message>
      <source>Assigned tracks</source>
      <translation>Trazas asignadas</translation>
    </message>
    <message>
      <source>At a stop</source>
      <translation>En una parada</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Automatic gives the best routes. As published follows the paper; it is slow, and gives many small clusters.</source>
      <translation>«Automático» da las mejores rutas. «Según la publicación» sigue el artículo; es lento y da muchos clústeres pequeños.</translation>
    </message>
    <message>
      <source>Automatic gives the best sample. As published follows the paper, and is slow.</source>
      <translation>«Automático» da la mejor muestra. «Según la publicación» sigue el artículo y es lento.</translation>
    </message>
    <message>
      <source>Backward</source>
      <translation>Hacia atrás</translation>
    </message>
    <message>
      <source>Bearing</source>
      <translation>Acimut</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Blue is the nearest route, #{id}.</source>
      <translation>En azul, la ruta más cercana, #{id}.</translation>
    </message>
    <message>
      <source>Blue is the usual way, as {track} went.</source>
      <translation>En azul, la vía habitual, tal como la siguió {track}.</translation>
    </message>
    <message>
      <source>Broad</source>
      <translation>General</translation>
    </message>
    <message>
      <source>Broad joins the variants of a route, and fine tells them apart. Each finer level divides the routes of the one before, though a track on a border may move.</source>
      <translation>El general une las variantes de una ruta y el fino las distingue. Cada nivel más fino divide las rutas del anterior, aunque una traza limítrofe puede cambiar de ruta.</translation>
    </message>
    <message>
      <source>Build Trajectories</source>
      <translation>Crear trayectorias</translation>
    </message>
    <message>
      <source>Build Trajectories from Files</source>
      <translation>Crear trayectorias a partir de archivos</translation>
    </message>
    <message>
      <source>By starting hour</source>
      <translation>Por hora de salida</translation>
    </message>
    <message>
      <source>CLUSTERS is {clusters}, but only {most} can be formed: lower it or MIN_SIZE, or leave it out.</source>
      <translation>CLUSTERS es {clusters}, pero solo se pueden formar {most}: reduzca ese valor o MIN_SIZE, u omítalo.</translation>
    </message>
    <message>
      <source>COUNTS would have {rows:,.0f} rows, and the limit is {most:,}: give a longer INTERVAL, fewer shapes or groups, or leave COUNTS out.</source>
      <translation>COUNTS tendría {rows:,.0f} filas, y el límite es {most:,}: indique un INTERVAL más largo, menos geometrías o grupos, u omita COUNTS.</translation>
    </message>
    <message>
      <source>CRS is '{value}', which QGIS does not know: give one such as EPSG:32632.</source>
      <translation>El parámetro CRS es '{value}', que QGIS no conoce: indique un SRC como EPSG:32632.</translation>
    </message>
    <message>
      <source>CRS of the coordinates (tables)</source>
      <translation>SRC de las coordenadas (tablas)</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>Cell size (metres)</source>
      <translation>Tamaño de celda (metros)</translation>
    </message>
    <message>
      <source>Changed: {count:,} of {keys:,}</source>
      <translation>Con cambios: {count:,} de {keys:,}</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Cambios</translation>
    </message>
    <message>
      <source>Check TIME_FIELD and TIME_FORMAT.</source>
      <translation>Compruebe TIME_FIELD y TIME_FORMAT.</translation>
    </message>
    <message>
      <source>Check the layer's CRS, and that X and Y are not swapped.</source>
      <translation>Compruebe el SRC de la capa y que X e Y no estén intercambiadas.</translation>
    </message>
    <message>
      <source>Check which columns hold the coordinates.</source>
      <translation>Compruebe qué columnas contienen las coordenadas.</translation>
    </message>
    <message>
      <source>Choose a TIME_FIELD that differs from fix to fix.</source>
      <translation>Elija un TIME_FIELD que cambie de una posición a otra.</translation>
    </message>
    <message>
      <source>Choose a TRIP_FIELD that has values.</source>
      <translation>Elija un TRIP_FIELD que tenga valores.</translation>
    </message>
    <message>
      <source>Choose an ID_FIELD that has values.</source>
      <translation>Elija un ID_FIELD que tenga valores.</translation>
    </message>
    <message>
      <source>Click a route to see its trips, or several to merge them.</source>
      <translation>Haga clic en una ruta para ver sus viajes, o en varias para combinarlas.</translation>
    </message>
    <message>
      <source>Cluster One Layer, Assign Another</source>
      <translation>Agrupar una capa, asignar otra</translation>
    </message>
    <message>
      <source>Clustered tracks</source>
      <translation>Trazas agrupadas</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>Clústeres</translation>
    </message>
    <message>
      <source>Clusters found</source>
      <translation>Clústeres encontrados</translation>
    </message>
    <message>
      <source>Clusters found: {clusters:,}, with {outliers:,} outliers</source>
      <translation>Clústeres encontrados: {clusters:,}, con {outliers:,} trazas atípicas</translation>
    </message>
    <message>
      <source>Coarse threshold (0 to 1)</source>
      <translation>Umbral grueso (0 a 1)</translation>
    </message>
    <message>
      <source>Coarse σ</source>
      <translation>σ gruesa</translation>
    </message>
    <message>
      <source>Coarse-to-Fine Clustering</source>
      <translation>Agrupamiento de grueso a fino</translation>
    </message>
    <message>
      <source>Compare Periods</source>
      <translation>Comparar periodos</translation>
    </message>
    <message>
      <source>Compare tracks by</source>
      <translation>Comparar trazas por</translation>
    </message>
    <message>
      <source>Copied to each trajectory from its first fix that has a value. Lines keep all their fields.</source>
      <translation>Se copian a cada trayectoria desde su primera posición que tenga valor. Las líneas conservan todos sus campos.</translation>
    </message>
    <message>
      <source>Corridors</source>
      <translation>Corredores</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Recuento</translation>
    </message>
    <message>
      <source>Count at Gates</source>
      <translation>Contar en líneas de aforo</translation>
    </message>
    <message>
      <source>Count by field</source>
      <translation>Contar por campo</translation>
    </message>
    <message>
      <source>Count field</source>
      <translation>Campo de recuento</translation>
    </message>
    <message>
      <source>Counted by</source>
      <translation>Contado por</translation>
    </message>
    <message>
      <source>Counted gates</source>
      <translation>Líneas de aforo con recuentos</translation>
    </message>
    <message>
      <source>Counted zones</source>
      <translation>Zonas con recuentos</translation>
    </message>
    <message>
      <source>Counting period (seconds)</source>
      <translation>Periodo de recuento (segundos)</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Recuentos</translation>
    </message>
    <message>
      <source>Counts the crossings of drawn lines, by direction, period and group.</source>
      <translation>Cuenta los cruces de líneas dibujadas, por sentido, periodo y grupo.</translation>
    </message>
    <message>
      <source>Counts the rows of each route, link, place, gate or zone a day, before and after a date, and says which changed by more than their days scatter.
Give it clustered or assigned tracks, passages, crossings or visits, made in one run over both periods, or any table with a key and a time.
Weekdays are matched with weekdays. Days with no data, and part days, are left out. It needs two whole days on each side, and two weeks or more show far more.</source>
      <translation>Cuenta las filas diarias de cada ruta, arco, lugar, línea de aforo o zona, antes y después de una fecha, e indica cuáles cambiaron más de lo que varían sus días.
Indique trazas agrupadas o asignadas, pasos, cruces o visitas, obtenidos en una sola ejecución sobre ambos periodos, o cualquier tabla con una clave y un tiempo.
Cada día de la semana se compara con sus iguales. Se excluyen los días sin datos y los incompletos. Necesita dos días completos a cada lado, y dos semanas o más muestran mucho más.</translation>
    </message>
    <message>
      <source>Cover: the share of all track length that has a sampled track within {width}, heading the same way.</source>
      <translation>Cobertura: la proporción de la longitud total de las trazas que tiene, a un máximo de {width}, una traza de la muestra en el mismo sentido.</translation>
    </message>
    <message>
      <source>Covers part of its route</source>
      <translation>Cubre parte de su ruta</translation>
    </message>
    <message>
      <source>Crossings</source>
      <translation>Cruces</translation>
    </message>
    <message>
      <source>Crossings backward</source>
      <translation>Cruces hacia atrás</translation>
    </message>
    <message>
      <source>Crossings forward</source>
      <translation>Cruces hacia delante</translation>
    </message>
    <message>
      <source>Crossings: {count:,}. Gates crossed: {used:,} of {all:,}</source>
      <translation>Cruces: {count:,}. Líneas de aforo cruzadas: {used:,} de {all:,}</translation>
    </message>
    <message>
      <source>Cut tracks into round trips from a base</source>
      <translation>Cortar las trazas en viajes de ida y vuelta desde una base</translation>
    </message>
    <message>
      <source>Cut tracks into trips automatically</source>
      <translation>Cortar las trazas en viajes automáticamente</translation>
    </message>
    <message>
      <source>Cuts each object's fixes into trips, drops the shortest, then finds the typical routes among the rest. The cut is automatic unless you give a stop radius and a stop duration.</source>
      <translation>Corta las posiciones de cada objeto en viajes, descarta los más cortos y encuentra las rutas típicas entre los demás. El corte es automático salvo que indique un radio y una duración de parada.</translation>
    </message>
    <message>
      <source>DATE_FIELD holds no dates: choose another, or set TIME_FORMAT.</source>
      <translation>DATE_FIELD no contiene fechas: elija otro o indique TIME_FORMAT.</translation>
    </message>
    <message>
      <source>Date field</source>
      <translation>Campo de fecha</translation>
    </message>
    <message>
      <source>Dates such as '{value}' can be read in more than one order: set TIME_FORMAT to '{one}' or '{other}'.</source>
      <translation>Las fechas como '{value}' se pueden leer en más de un orden: indique en TIME_FORMAT '{one}' o '{other}'.</translation>
    </message>
    <message>
      <source>Day by day</source>
      <translation>Día a día</translation>
    </message>
    <message>
      <source>Days compared: {before:,} before and {after:,} after, {how}</source>
      <translation>Días comparados: {before:,} antes y {after:,} después, {how}</translation>
    </message>
    <message>
      <source>Days left out, {why}: {count:,} ({dates})</source>
      <translation>Días excluidos, {why}: {count:,} ({dates})</translation>
    </message>
    <message>
      <source>Delay</source>
      <translation>Demora</translation>
    </message>
    <message>
      <source>Delay along the route</source>
      <translation>Demora a lo largo de la ruta</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete routes</source>
      <translation>Eliminar rutas</translation>
    </message>
    <message>
      <source>Detail</source>
      <translation>Detalle</translation>
    </message>
    <message>
      <source>Deviations</source>
      <translation>Desviaciones</translation>
    </message>
    <message>
      <source>Deviations (odd stretches)</source>
      <translation>Desviaciones (tramos anómalos)</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Sentido</translation>
    </message>
    <message>
      <source>Direction bins</source>
      <translation>Clases de dirección</translation>
    </message>
    <message>
      <source>Direction group</source>
      <translation>Grupo de dirección</translation>
    </message>
    <message>
      <source>Directions</source>
      <translation>Direcciones</translation>
    </message>
    <message>
      <source>Distance along the track</source>
      <translation>Distancia a lo largo de la traza</translation>
    </message>
    <message>
      <source>Distance compares paths alone. Duration also compares their pace: how fast they go, and where they are slow. With the last two, tracks are alike only if they also happen at a similar time.</source>
      <translation>La distancia compara solo los recorridos. La duración compara también su ritmo: a qué velocidad van y dónde son lentas. Con las dos últimas opciones, las trazas solo se parecen si además ocurren en un momento similar.</translation>
    </message>
    <message>
      <source>Does what Build Trajectories does, for a folder with a file for each day, ride or device. An object's fixes are joined across files, so no trip ends at midnight.
Type the names of the id and time fields, with a semicolon between several. Columns are matched by name, in any order. With no id field, each file's name is its id. GPX, KML tracks and Flightradar24's CSV files need no field set.
A file that cannot be read stops the run, and the message names it.</source>
      <translation>Hace lo mismo que «Crear trayectorias», para una carpeta con un archivo por día, salida o dispositivo. Las posiciones de un objeto se unen entre archivos, así que ningún viaje termina a medianoche.
Escriba los nombres de los campos de id y de tiempo, separados por punto y coma si son varios. Las columnas se emparejan por nombre, en cualquier orden. Sin campo de id, el nombre de cada archivo es su id. Los GPX, las trazas KML y los CSV de Flightradar24 no necesitan ningún campo.
Un archivo ilegible detiene la ejecución, y el mensaje lo nombra.</translation>
    </message>
    <message>
      <source>Draw a line across a road, a channel or a doorway. This counts who crosses it, which way and when, and times the trips from each line to the next. With a gate on each arm of a junction, the flows are a turning count.
Forward is from the line's left to its right, facing the way that it was drawn. An object counts once it is clear of the line on the far side, so a queue on the line counts once, and a vehicle parked on it never.</source>
      <translation>Dibuje una línea que atraviese una carretera, un canal o una puerta. Se cuenta quién la cruza, en qué sentido y cuándo, y se cronometran los viajes de cada línea a la siguiente. Con una línea de aforo en cada ramal de una intersección, los flujos son un aforo de giros.
Hacia delante es de la izquierda de la línea a su derecha, mirando en el sentido en que se dibujó. Un objeto cuenta cuando ha dejado atrás la línea por el otro lado, así que en una cola sobre la línea cuenta una vez, y un vehículo aparcado sobre ella, nunca.</translation>
    </message>
    <message>
      <source>Drop fixes faster than (metres a second)</source>
      <translation>Descartar posiciones más rápidas que (metros por segundo)</translation>
    </message>
    <message>
      <source>Drop trajectories shorter than (metres)</source>
      <translation>Descartar trayectorias más cortas que (metros)</translation>
    </message>
    <message>
      <source>Drops fixes that imply a higher speed. Left out, those off the object's most plausible path are dropped. 0 keeps every fix.</source>
      <translation>Descarta las posiciones que implican una velocidad mayor. Si se omite, se descartan las que quedan fuera del recorrido más verosímil del objeto. 0 conserva todas.</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Duración</translation>
    </message>
    <message>
      <source>Duration after</source>
      <translation>Duración después</translation>
    </message>
    <message>
      <source>Duration before</source>
      <translation>Duración antes</translation>
    </message>
    <message>
      <source>Duration, 90th percentile</source>
      <translation>Duración, percentil 90</translation>
    </message>
    <message>
      <source>END_TIME_FIELD is for lines, and is ignored.</source>
      <translation>END_TIME_FIELD es para líneas y se ignora.</translation>
    </message>
    <message>
      <source>END_TIME_FIELD needs a start time: set TIME_FIELD too.</source>
      <translation>END_TIME_FIELD necesita un tiempo de inicio: indique también TIME_FIELD.</translation>
    </message>
    <message>
      <source>Each fix's stated error. Left out, the column named like accuracy.</source>
      <translation>El error declarado de cada posición. Si se omite, la columna con un nombre como accuracy.</translation>
    </message>
    <message>
      <source>Each gate, with its crossings in each direction.</source>
      <translation>Cada línea de aforo, con sus cruces en cada sentido.</translation>
    </message>
    <message>
      <source>Each input feature that is in no trajectory, with the reason.</source>
      <translation>Cada objeto espacial de entrada que no está en ninguna trayectoria, con el motivo.</translation>
    </message>
    <message>
      <source>Each level halves the detail that is kept. Left out, it is 2 as published or with a wavelet, and otherwise 0, for no smoothing.</source>
      <translation>Cada nivel reduce a la mitad el detalle que se conserva. Si se omite, es 2 según la publicación o con una ondícula, y 0, sin suavizado, en los demás casos.</translation>
    </message>
    <message>
      <source>Each track's own duration</source>
      <translation>Duración propia de cada traza</translation>
    </message>
    <message>
      <source>Each zone, with its visits, and the time and the distance spent inside.</source>
      <translation>Cada zona, con sus visitas, el tiempo pasado y la distancia recorrida dentro.</translation>
    </message>
    <message>
      <source>End time</source>
      <translation>Tiempo de fin</translation>
    </message>
    <message>
      <source>End time field (lines)</source>
      <translation>Campo de tiempo de fin (líneas)</translation>
    </message>
    <message>
      <source>Entries</source>
      <translation>Entradas</translation>
    </message>
    <message>
      <source>Every input row, with its trip, or its stop, or the reason for skipping it.</source>
      <translation>Cada fila de entrada, con su viaje, su parada o el motivo por el que se omitió.</translation>
    </message>
    <message>
      <source>Every part of these lines has only one vertex: use the points instead, such as the track_points layer of a GPX file.</source>
      <translation>Cada parte de estas líneas tiene un solo vértice: use los puntos en su lugar, como la capa track_points de un archivo GPX.</translation>
    </message>
    <message>
      <source>Every track cut into even stretches; the more votes, the more typical.</source>
      <translation>Cada traza cortada en tramos homogéneos; cuantos más votos, más típico.</translation>
    </message>
    <message>
      <source>Every track, with its route, its oddness and the reason for that.</source>
      <translation>Cada traza, con su ruta, su anomalía y el motivo de esta.</translation>
    </message>
    <message>
      <source>Every track, with the kept track that stands for it and the gap to that one.</source>
      <translation>Cada traza, con la traza conservada que la representa y la separación entre ambas.</translation>
    </message>
    <message>
      <source>FOLDER has no file of tracks that matches '{pattern}'.</source>
      <translation>FOLDER no tiene ningún archivo de trazas que coincida con '{pattern}'.</translation>
    </message>
    <message>
      <source>FOLDER is '{path}', which is not a folder.</source>
      <translation>FOLDER es '{path}', que no es una carpeta.</translation>
    </message>
    <message>
      <source>Features inside stops, which are used too: {count:,}</source>
      <translation>Objetos espaciales dentro de paradas, que también se usan: {count:,}</translation>
    </message>
    <message>
      <source>Features read: {count:,}</source>
      <translation>Objetos espaciales leídos: {count:,}</translation>
    </message>
    <message>
      <source>Features skipped: {count:,}</source>
      <translation>Objetos espaciales omitidos: {count:,}</translation>
    </message>
    <message>
      <source>Fewer</source>
      <translation>Menos</translation>
    </message>
    <message>
      <source>Fewest passages on a link</source>
      <translation>Mínimo de pasos por arco</translation>
    </message>
    <message>
      <source>Fields to keep (points)</source>
      <translation>Campos a conservar (puntos)</translation>
    </message>
    <message>
      <source>File pattern</source>
      <translation>Patrón de archivos</translation>
    </message>
    <message>
      <source>Finds each visit to a berth, a depot, a reserve or any other area, from entering to leaving, stays included. It also gives the most that were inside at once, and a table of origins and destinations. With a grid as the zones, it makes a density map by time, distance or objects.
Zones are polygons, or points with a radius, and may overlap. A visit ends once its object is clear of the edge, so one that is moored there makes at most one.</source>
      <translation>Encuentra cada visita a un atraque, una cochera, una reserva o cualquier otra área, desde la entrada hasta la salida, estancias incluidas. También da la ocupación máxima simultánea y una tabla de orígenes y destinos. Con una cuadrícula como zonas, crea un mapa de densidad por tiempo, distancia u objetos.
Las zonas son polígonos, o puntos con un radio, y pueden solaparse. Una visita termina cuando su objeto ha dejado atrás el borde, así que uno amarrado allí hace como máximo una.</translation>
    </message>
    <message>
      <source>Finds the lanes that tracks share, and counts the traffic each way.</source>
      <translation>Encuentra las vías que comparten las trazas y cuenta el tráfico en cada sentido.</translation>
    </message>
    <message>
      <source>Finds the places where objects stop, then says which have more or fewer stops a day after a date than before it. It needs two whole days on each side, and two weeks or more show far more.</source>
      <translation>Encuentra los lugares donde paran los objetos e indica cuáles tienen más o menos paradas al día después de una fecha que antes. Necesita dos días completos a cada lado; dos semanas o más muestran mucho más.</translation>
    </message>
    <message>
      <source>Finds the routes, links, gates or zones whose traffic really changed.</source>
      <translation>Encuentra las rutas, arcos, líneas de aforo o zonas cuyo tráfico cambió de verdad.</translation>
    </message>
    <message>
      <source>Finds the typical routes, who uses them, and the odd tracks.</source>
      <translation>Encuentra las rutas típicas, quién las usa y las trazas anómalas.</translation>
    </message>
    <message>
      <source>Finds where each object stays or turns round, groups those stops into places such as berths, depots and terminals, and counts the trips from each place to each other.
Set the field that names each object and the field that holds the time. What counts as a stop comes from each object's own track, unless you give a stop radius and a stop duration.
Tracks that are trips already give their places from where they begin and end. A flow bends to the right of its way, so the two directions lie apart; round trips are a small ring.</source>
      <translation>Encuentra dónde permanece o da la vuelta cada objeto, agrupa esas paradas en lugares como atraques, cocheras y terminales, y cuenta los viajes de cada lugar a cada uno de los demás.
Indique el campo que identifica cada objeto y el que contiene el tiempo. Lo que cuenta como parada se deduce de la propia traza de cada objeto, salvo que indique un radio y una duración de parada.
Las trazas que ya son viajes dan sus lugares a partir de dónde empiezan y terminan. Un flujo se curva a la derecha de su marcha, de modo que los dos sentidos quedan separados; los viajes de ida y vuelta son un pequeño anillo.</translation>
    </message>
    <message>
      <source>Finds where objects stay, and the trips between those places.</source>
      <translation>Encuentra dónde permanecen los objetos y los viajes entre esos lugares.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Fino</translation>
    </message>
    <message>
      <source>Fine threshold (metres, over all points)</source>
      <translation>Umbral fino (metros, sobre todos los puntos)</translation>
    </message>
    <message>
      <source>Fine σ (metres, over all points)</source>
      <translation>σ fina (metros, sobre todos los puntos)</translation>
    </message>
    <message>
      <source>Fit: how much of the mean gap to a single track the sample removes. Where the curve is flat, more tracks add little.</source>
      <translation>Ajuste: qué parte de la separación media a una sola traza elimina la muestra. Donde la curva es plana, más trazas aportan poco.</translation>
    </message>
    <message>
      <source>Fixes</source>
      <translation>Posiciones</translation>
    </message>
    <message>
      <source>Fixes to Changes at Places</source>
      <translation>De posiciones a cambios en lugares</translation>
    </message>
    <message>
      <source>Fixes to Trips to Routes</source>
      <translation>De posiciones a viajes y a rutas</translation>
    </message>
    <message>
      <source>Flows</source>
      <translation>Flujos</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <source>For a table with no geometry. Left out, the column named like latitude, or y.</source>
      <translation>Para una tabla sin geometría. Si se omite, la columna con un nombre como latitude o y.</translation>
    </message>
    <message>
      <source>For a table with no geometry. Left out, the column named like longitude, or x.</source>
      <translation>Para una tabla sin geometría. Si se omite, la columna con un nombre como longitude o x.</translation>
    </message>
    <message>
      <source>For points, the date-time, text or number that orders the fixes. For lines, the start time; lines with time as M need none.</source>
      <translation>Para puntos, la fecha y hora, el texto o el número que ordena las posiciones. Para líneas, el tiempo de inicio; las líneas con el tiempo como M no lo necesitan.</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Hacia delante</translation>
    </message>
    <message>
      <source>Found in the data: {values}</source>
      <translation>Encontrado en los datos: {values}</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Desde</translation>
    </message>
    <message>
      <source>From node</source>
      <translation>Nodo de origen</translation>
    </message>
    <message>
      <source>From place</source>
      <translation>Lugar de origen</translation>
    </message>
    <message>
      <source>GDAL cannot read the file again: check that it is whole and still there.</source>
      <translation>GDAL no puede volver a leer el archivo: compruebe que está completo y sigue ahí.</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Ganancia</translation>
    </message>
    <message>
      <source>Gain: the votes that each further track brings. Below zero, the sample already has tracks like it.</source>
      <translation>Ganancia: los votos que aporta cada traza adicional. Por debajo de cero, la muestra ya tiene trazas parecidas.</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Separación</translation>
    </message>
    <message>
      <source>Gate</source>
      <translation>Línea de aforo</translation>
    </message>
    <message>
      <source>Gates</source>
      <translation>Líneas de aforo</translation>
    </message>
    <message>
      <source>Give a group for each trajectory, and then for each stop or for none.</source>
      <translation>Indique un grupo para cada trayectoria y, después, para cada parada o para ninguna.</translation>
    </message>
    <message>
      <source>Give one line or more, each as two or more (x, y) rows.</source>
      <translation>Indique una o más líneas, cada una con dos o más filas (x, y).</translation>
    </message>
    <message>
      <source>Give the result of build, such as build(data=frame, ...).</source>
      <translation>Indique el resultado de build, como build(data=frame, ...).</translation>
    </message>
    <message>
      <source>Give x and y: as columns, or as names in data=frame.</source>
      <translation>Indique x e y: como columnas o como nombres en data=frame.</translation>
    </message>
    <message>
      <source>Gives each track the known route that it follows, or none if it is off route or goes the wrong way.
The routes are the templates saved by Coarse-to-Fine Clustering, or any lines that you drew, in the direction of travel and from end to end.
A track's result depends only on itself and the routes, so an archive can be processed file by file. Oddness says how far it departs from them; above 1 it is worth a look, and the deviations show where and why.
To find the tracks that are like a chosen one, select that track and give its layer as the routes, with selected features only.</source>
      <translation>Da a cada traza la ruta conocida que sigue, o ninguna si va fuera de ruta o en sentido contrario.
Las rutas son las plantillas guardadas por «Agrupamiento de grueso a fino», o cualquier línea que haya dibujado, en el sentido de la marcha y de extremo a extremo.
El resultado de una traza solo depende de ella misma y de las rutas, así que un histórico se puede procesar archivo por archivo. La anomalía indica cuánto se aparta de ellas; por encima de 1 merece un vistazo, y las desviaciones muestran dónde y por qué.
Para encontrar las trazas parecidas a una dada, seleccione esa traza e indique su capa como rutas, con «Objetos seleccionados solamente».</translation>
    </message>
    <message>
      <source>Gives exactly this many, however wide. Left out, the detail decides.</source>
      <translation>Da exactamente este número, por anchas que sean. Si se omite, decide el detalle.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <source>Groups tracks that follow the same route in the same direction, and finds the odd ones. It needs no tuning, and finds the number of routes itself. A route is denser than chance, so tracks that only wander have none.
Each route gets a template: its most typical real track. Save the templates to apply the same routes to new data with Assign to Templates.
A track that is on no route is an outlier, and has no cluster_id. Oddness is another matter: how unlike the traffic around it a track is. Above 1 it is worth a look, and the deviations show where and why.
The method is that of Li, Hu and Hu, A Coarse-to-Fine Strategy for Vehicle Motion Trajectory Clustering.</source>
      <translation>Agrupa las trazas que siguen la misma ruta en el mismo sentido y encuentra las anómalas. No necesita ajustes y halla por sí solo el número de rutas. Una ruta es más densa de lo que daría el azar, así que las trazas que solo deambulan no tienen ninguna.
Cada ruta recibe una plantilla: su traza real más típica. Guarde las plantillas para aplicar las mismas rutas a datos nuevos con «Asignar a plantillas».
Una traza que no está en ninguna ruta es atípica y no tiene cluster_id. La anomalía es otra cosa: cuánto difiere una traza del tráfico que la rodea. Por encima de 1 merece un vistazo, y las desviaciones muestran dónde y por qué.
El método es el de Li, Hu y Hu, A Coarse-to-Fine Strategy for Vehicle Motion Trajectory Clustering.</translation>
    </message>
    <message>
      <source>HOURS is '{value}': give hours from 0 to 23, such as 8 or 7-9,16.</source>
      <translation>HOURS es '{value}': indique horas de 0 a 23, como 8 o 7-9,16.</translation>
    </message>
    <message>
      <source>HOURS needs dates and times: leave it out, or set TIME_FIELD.</source>
      <translation>HOURS necesita fechas y horas: omítalo o indique TIME_FIELD.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Archivos HTML (*.html)</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Rumbo</translation>
    </message>
    <message>
      <source>Headway</source>
      <translation>Intervalo de paso</translation>
    </message>
    <message>
      <source>Height at the end (m)</source>
      <translation>Altura al final (m)</translation>
    </message>
    <message>
      <source>Height at the start (m)</source>
      <translation>Altura al inicio (m)</translation>
    </message>
    <message>
      <source>Height field (points, metres)</source>
      <translation>Campo de altura (puntos, metros)</translation>
    </message>
    <message>
      <source>Highest level (m)</source>
      <translation>Nivel más alto (m)</translation>
    </message>
    <message>
      <source>Hours for the sections</source>
      <translation>Horas para las secciones</translation>
    </message>
    <message>
      <source>How far a track may be from a link and still count on it. A larger width merges neighbouring lanes into a simpler map. Left out, it suits the traffic at each place, and only lanes that are denser than chance are shown.</source>
      <translation>A qué distancia de un arco puede estar una traza y aún contar en él. Una anchura mayor combina vías vecinas en un mapa más simple. Si se omite, se ajusta al tráfico de cada lugar, y solo se muestran las vías más densas de lo que daría el azar.</translation>
    </message>
    <message>
      <source>How far away a stretch can be and still vote. 0 is unlimited, and slow.</source>
      <translation>A qué distancia puede estar un tramo y aún votar. 0 es ilimitado, y lento.</translation>
    </message>
    <message>
      <source>How finely headings are compared (the paper's N).</source>
      <translation>Con qué detalle se comparan los rumbos (N en el artículo).</translation>
    </message>
    <message>
      <source>How finely positions are compared (the paper's r).</source>
      <translation>Con qué detalle se comparan las posiciones (r en el artículo).</translation>
    </message>
    <message>
      <source>How large a sample is enough</source>
      <translation>Qué tamaño de muestra basta</translation>
    </message>
    <message>
      <source>How long the object must stay within the stop radius for its trip to end.</source>
      <translation>Cuánto tiempo debe permanecer el objeto dentro del radio de parada para que termine su viaje.</translation>
    </message>
    <message>
      <source>How many each row stands for. Left out, count in a table of counts, or else 1.</source>
      <translation>A cuántos equivale cada fila. Si se omite, count en una tabla de recuentos o, si no, 1.</translation>
    </message>
    <message>
      <source>How many to keep. Left out, enough to show every route and busy lane.</source>
      <translation>Cuántas conservar. Si se omite, las suficientes para mostrar cada ruta y cada vía transitada.</translation>
    </message>
    <message>
      <source>How much the headings in a coarse group may differ (the paper's T^H).</source>
      <translation>Cuánto pueden diferir los rumbos en un grupo grueso (T^H en el artículo).</translation>
    </message>
    <message>
      <source>How much the positions in a fine group may differ (the paper's T^S): the root of the summed squared distances between matching points. As published only.</source>
      <translation>Cuánto pueden diferir las posiciones en un grupo fino (T^S en el artículo): la raíz de la suma de los cuadrados de las distancias entre puntos correspondientes. Solo según la publicación.</translation>
    </message>
    <message>
      <source>How near stops must be to share a place. Left out, it is 200 m, and follows the length of the trips around where tracks end at no stop.</source>
      <translation>Lo cerca que deben estar las paradas para compartir lugar. Si se omite, es 200 m y, donde las trazas terminan sin parada, se ajusta a la longitud de los viajes del entorno.</translation>
    </message>
    <message>
      <source>ID_FIELD to the field that names each moving object</source>
      <translation>en ID_FIELD el campo que identifica cada objeto móvil</translation>
    </message>
    <message>
      <source>INPUT has no field {wanted}: set {parameter} to one of {names}.</source>
      <translation>INPUT no tiene el campo {wanted}: indique en {parameter} uno de {names}.</translation>
    </message>
    <message>
      <source>INPUT has polygons: use points or lines, such as their centroids.</source>
      <translation>INPUT tiene polígonos: use puntos o líneas, como sus centroides.</translation>
    </message>
    <message>
      <source>INPUT is a folder: read it with Build Trajectories from Files.</source>
      <translation>INPUT es una carpeta: léala con «Crear trayectorias a partir de archivos».</translation>
    </message>
    <message>
      <source>INPUT is a table with no geometry, and it is unclear which fields hold the coordinates: set X_FIELD and Y_FIELD. {fields}</source>
      <translation>INPUT es una tabla sin geometría, y no está claro qué campos contienen las coordenadas: indique X_FIELD e Y_FIELD. {fields}</translation>
    </message>
    <message>
      <source>INPUT mixes geometry types: extract its points or its lines first.</source>
      <translation>INPUT mezcla tipos de geometría: extraiga antes sus puntos o sus líneas.</translation>
    </message>
    <message>
      <source>Ids such as '{one}' and '{other}' look alike, and were kept as two objects. If they are one, give them one spelling.</source>
      <translation>Los id como '{one}' y '{other}' se parecen, y se mantuvieron como dos objetos. Si son uno solo, escríbalos igual.</translation>
    </message>
    <message>
      <source>Ids such as '{value}' cannot be decoded in the encoding {encoding}: set the layer's encoding, such as windows-1252, or save the file as UTF-8.</source>
      <translation>Los id como '{value}' no se pueden decodificar con la codificación {encoding}: indique la codificación de la capa, como windows-1252, o guarde el archivo como UTF-8.</translation>
    </message>
    <message>
      <source>If it has one, set CRS.</source>
      <translation>Si lo tiene, indique el SRC (parámetro CRS).</translation>
    </message>
    <message>
      <source>If the zones are points, each is the ground within this distance.</source>
      <translation>Si las zonas son puntos, cada una es el terreno dentro de esta distancia.</translation>
    </message>
    <message>
      <source>In the sample</source>
      <translation>En la muestra</translation>
    </message>
    <message>
      <source>Input features skipped</source>
      <translation>Objetos espaciales de entrada omitidos</translation>
    </message>
    <message>
      <source>Into how many stretches the axis is cut (the paper's p).</source>
      <translation>En cuántos tramos se corta el eje (p en el artículo).</translation>
    </message>
    <message>
      <source>It becomes the lines' Z. Left out, a table's column named like altitude, or z.</source>
      <translation>Pasa a ser la Z de las líneas. Si se omite, la columna de la tabla con un nombre como altitude o z.</translation>
    </message>
    <message>
      <source>It holds CSV, GPX or KML files, or any others that QGIS opens.</source>
      <translation>Contiene archivos CSV, GPX o KML, o cualquier otro que abra QGIS.</translation>
    </message>
    <message>
      <source>Its fields: {names}.</source>
      <translation>Sus campos: {names}.</translation>
    </message>
    <message>
      <source>Its line ends may be mixed: drag the file into QGIS instead, or save it again.</source>
      <translation>Puede que mezcle distintos finales de línea: arrastre el archivo a QGIS o vuelva a guardarlo.</translation>
    </message>
    <message>
      <source>Joins position fixes into clean, timed lines.</source>
      <translation>Une posiciones en líneas depuradas y con tiempos.</translation>
    </message>
    <message>
      <source>Joins position fixes into one line for each trip, in time order, whatever the order of the rows.
Set the field that names each object and the field that holds the time. Each track is cut into trips where it stays, falls silent or turns round at a terminal, and fixes that it cannot have made are dropped. The other parameters give round trips, keep tracks whole, or set the limits by hand.
Unusable rows are skipped and counted in the log. The other TrajSift algorithms read their input in the same way, so this step is optional; they take its output with no field set.</source>
      <translation>Une las posiciones en una línea por viaje, en orden temporal, sea cual sea el orden de las filas.
Indique el campo que identifica cada objeto y el que contiene el tiempo. Cada traza se corta en viajes donde permanece, deja de emitir o da la vuelta en una terminal, y se descartan las posiciones imposibles. Los demás parámetros dan viajes de ida y vuelta, mantienen las trazas enteras o fijan los límites a mano.
Las filas inservibles se omiten y se cuentan en el registro. Los demás algoritmos de TrajSift leen su entrada del mismo modo, así que este paso es opcional; aceptan su salida sin indicar ningún campo.</translation>
    </message>
    <message>
      <source>Joins the fixes in a folder of files into clean, timed lines.</source>
      <translation>Une las posiciones de una carpeta de archivos en líneas depuradas y con tiempos.</translation>
    </message>
    <message>
      <source>Keep tracks whole</source>
      <translation>Mantener las trazas enteras</translation>
    </message>
    <message>
      <source>Keeps the few tracks that show the whole picture.</source>
      <translation>Conserva las pocas trazas que muestran el panorama completo.</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Clave</translation>
    </message>
    <message>
      <source>Keys that changed</source>
      <translation>Claves que cambiaron</translation>
    </message>
    <message>
      <source>Keys with no shape in SHAPES, and so no geometry: {count:,}, such as {key}</source>
      <translation>Claves que faltan en SHAPES y quedan sin geometría: {count:,}, como {key}</translation>
    </message>
    <message>
      <source>Lanes with less traffic are left out. Raise it to keep only the main lanes.</source>
      <translation>Se excluyen las vías con menos tráfico. Auméntelo para conservar solo las vías principales.</translation>
    </message>
    <message>
      <source>Largest gap</source>
      <translation>Separación máxima</translation>
    </message>
    <message>
      <source>Largest gap to a route (metres)</source>
      <translation>Separación máxima a una ruta (metros)</translation>
    </message>
    <message>
      <source>Latitude or y field (tables)</source>
      <translation>Campo de latitud o y (tablas)</translation>
    </message>
    <message>
      <source>Learns the typical routes from one layer, then matches the tracks of another layer to them. Tracks that follow no known route stay unassigned. The fields to keep, and the advanced parameters, apply to both layers.</source>
      <translation>Aprende las rutas típicas de una capa y les asigna las trazas de otra. Las trazas que no siguen ninguna ruta conocida quedan sin asignar. Los campos a conservar y los parámetros avanzados se aplican a ambas capas.</translation>
    </message>
    <message>
      <source>Least part covered</source>
      <translation>Parte mínima cubierta</translation>
    </message>
    <message>
      <source>Left out, a round length that gives each route up to about 25 sections.</source>
      <translation>Si se omite, una longitud redonda que da a cada ruta hasta unas 25 secciones.</translation>
    </message>
    <message>
      <source>Left out, longitude and latitude are in EPSG:4326, and x and y have no CRS.</source>
      <translation>Si se omite, la longitud y la latitud están en EPSG:4326, y x e y no tienen SRC.</translation>
    </message>
    <message>
      <source>Left out, start_time or time.</source>
      <translation>Si se omite, start_time o time.</translation>
    </message>
    <message>
      <source>Left out, the first of cluster_id, link_id, place_id and name.</source>
      <translation>Si se omite, el primero de cluster_id, link_id, place_id y name.</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Longitud</translation>
    </message>
    <message>
      <source>Likely fields: {names}.</source>
      <translation>Campos probables: {names}.</translation>
    </message>
    <message>
      <source>Likely {parameter}: {names}.</source>
      <translation>Probable {parameter}: {names}.</translation>
    </message>
    <message>
      <source>Line {number:,} has a quote (") that is not closed: mend it.</source>
      <translation>La línea {number:,} tiene unas comillas (") sin cerrar: corríjala.</translation>
    </message>
    <message>
      <source>Lines skipped in TEMPLATES ({why})</source>
      <translation>Líneas omitidas en TEMPLATES ({why})</translation>
    </message>
    <message>
      <source>Lines to count at, in any CRS.</source>
      <translation>Líneas en las que contar, en cualquier SRC.</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Arco</translation>
    </message>
    <message>
      <source>Link id</source>
      <translation>Id de arco</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Arcos</translation>
    </message>
    <message>
      <source>Links ({drawn:,} drawn) over the tracks. Wider ones carry more, and each lies to the right of its line. Labels give the link and its count.</source>
      <translation>Arcos ({drawn:,} dibujados) sobre las trazas. Los más anchos llevan más tráfico, y cada uno queda a la derecha de su línea. Las etiquetas dan el arco y su recuento.</translation>
    </message>
    <message>
      <source>Links with {least:,} passages or more: {links:,}. Tools see only these.</source>
      <translation>Arcos con {least:,} pasos o más: {links:,}. Las herramientas solo ven estos.</translation>
    </message>
    <message>
      <source>Links: {count:,}, which carry {share:.1%} of all track length.</source>
      <translation>Arcos: {count:,}, que llevan el {share:.1%} de la longitud total de las trazas.</translation>
    </message>
    <message>
      <source>Lists who was in each area and for how long, and the trips between the areas.</source>
      <translation>Enumera quién estuvo en cada área y cuánto tiempo, y los viajes entre las áreas.</translation>
    </message>
    <message>
      <source>Longitude or x field (tables)</source>
      <translation>Campo de longitud o x (tablas)</translation>
    </message>
    <message>
      <source>Longitudes run from 0 to 360; outputs have them within ±180.</source>
      <translation>Las longitudes van de 0 a 360; en las salidas quedan dentro de ±180.</translation>
    </message>
    <message>
      <source>Lower MIN_LENGTH.</source>
      <translation>Reduzca MIN_LENGTH.</translation>
    </message>
    <message>
      <source>Lowest level (m)</source>
      <translation>Nivel más bajo (m)</translation>
    </message>
    <message>
      <source>M T W T F S S</source>
      <translation>L M X J V S D</translation>
    </message>
    <message>
      <source>METHOD as published compares every pair of trajectories, so it takes at most {most}, and there are {count}: use the automatic METHOD, or cluster a sample.</source>
      <translation>METHOD según la publicación compara cada par de trayectorias, por lo que admite como máximo {most}, y hay {count}: use METHOD automático o agrupe una muestra.</translation>
    </message>
    <message>
      <source>Matches new tracks to known routes.</source>
      <translation>Asigna trazas nuevas a rutas conocidas.</translation>
    </message>
    <message>
      <source>Median duration</source>
      <translation>Duración mediana</translation>
    </message>
    <message>
      <source>Median speed</source>
      <translation>Velocidad mediana</translation>
    </message>
    <message>
      <source>Median stay</source>
      <translation>Estancia mediana</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>Tiempo mediano</translation>
    </message>
    <message>
      <source>Median visit</source>
      <translation>Visita mediana</translation>
    </message>
    <message>
      <source>Memory ran out: filter the input, or process it in parts.</source>
      <translation>Se agotó la memoria: filtre la entrada o procésela por partes.</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Combinar</translation>
    </message>
    <message>
      <source>Merge routes</source>
      <translation>Combinar rutas</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>Most at once</source>
      <translation>Ocupación máxima</translation>
    </message>
    <message>
      <source>Most inside at once</source>
      <translation>Ocupación máxima simultánea</translation>
    </message>
    <message>
      <source>Most time lost</source>
      <translation>Mayor pérdida de tiempo</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name field</source>
      <translation>Campo de nombre</translation>
    </message>
    <message>
      <source>Names the routes. Left out, the templates' name does, or else their number.</source>
      <translation>Da nombre a las rutas. Si se omite, se usa el campo name de las plantillas o, si no, su número.</translation>
    </message>
    <message>
      <source>Names the trip or the state, such as trip_id or occupied. Each run of one value is a trip, and carries that value. No automatic cut is added.</source>
      <translation>Identifica el viaje o el estado, como trip_id u occupied. Cada serie de un mismo valor es un viaje y lleva ese valor. No se añade ningún corte automático.</translation>
    </message>
    <message>
      <source>Nearest route id</source>
      <translation>Id de la ruta más cercana</translation>
    </message>
    <message>
      <source>Needed only if the times are ambiguous: a pattern such as %d/%m/%Y %H:%M:%S; seconds, milliseconds, microseconds or nanoseconds (all since 1970); spreadsheet (serial days); or counter.</source>
      <translation>Solo hace falta si los tiempos son ambiguos: un patrón como %d/%m/%Y %H:%M:%S; seconds, milliseconds, microseconds o nanoseconds (todos desde 1970); spreadsheet (días correlativos); o counter (contador).</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Sin cambio claro</translation>
    </message>
    <message>
      <source>No clear change: those that come nearest ({count:,})</source>
      <translation>Sin cambio claro: las que más se acercan ({count:,})</translation>
    </message>
    <message>
      <source>No field looks like {parameter}: add one with the Field Calculator.</source>
      <translation>Ningún campo parece servir como {parameter}: añada uno con la Calculadora de campos.</translation>
    </message>
    <message>
      <source>No lane has enough traffic, and more than chance would give: lower MIN_COUNT, or give a WIDTH to sum up traffic that keeps to no lanes.</source>
      <translation>Ninguna vía tiene tráfico suficiente y superior al que daría el azar: reduzca MIN_COUNT o indique WIDTH para resumir el tráfico que no sigue vías.</translation>
    </message>
    <message>
      <source>No member is farther than this from its route's typical track or, if it is partial, from the stretch that it covers. The gap is the mean distance between matching points of two tracks, so direction counts.</source>
      <translation>Ningún miembro se aleja más que esto de la traza típica de su ruta o, si es parcial, del tramo que cubre. La separación es la distancia media entre los puntos correspondientes de dos trazas, así que el sentido cuenta.</translation>
    </message>
    <message>
      <source>No routes were found.</source>
      <translation>No se encontraron rutas.</translation>
    </message>
    <message>
      <source>No row has both a key and a time: check KEY_FIELD and TIME_FIELD.</source>
      <translation>Ninguna fila tiene a la vez clave y tiempo: compruebe KEY_FIELD y TIME_FIELD.</translation>
    </message>
    <message>
      <source>No track follows ROADS: check their CRS, or give a larger WIDTH.</source>
      <translation>Ninguna traza sigue ROADS: compruebe su SRC o aumente WIDTH.</translation>
    </message>
    <message>
      <source>No track has an oddness above 1: all keep to usual ways, or there are none.</source>
      <translation>Ninguna traza tiene una anomalía superior a 1: todas siguen vías habituales, o no las hay.</translation>
    </message>
    <message>
      <source>No track is on a route.</source>
      <translation>Ninguna traza está en una ruta.</translation>
    </message>
    <message>
      <source>No track moves, so there is no traffic to count.</source>
      <translation>Ninguna traza se mueve, así que no hay tráfico que contar.</translation>
    </message>
    <message>
      <source>No trajectory can be made, as every feature is skipped ({why}). {cure}</source>
      <translation>No se puede crear ninguna trayectoria, porque se omiten todos los objetos espaciales ({why}). {cure}</translation>
    </message>
    <message>
      <source>No trip passes in HOURS, on the clock of {zone}: check LOCAL_ZONE.</source>
      <translation>Ningún viaje pasa en HOURS, según la hora de {zone}: compruebe LOCAL_ZONE.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Nothing differs by more than its days do. A wide interval means that a change could still hide there, and more days would show it.</source>
      <translation>Nada difiere más de lo que difieren sus días. Un intervalo amplio significa que aún podría ocultarse ahí un cambio, y más días lo mostrarían.</translation>
    </message>
    <message>
      <source>Nothing travels. For small movements, set TRIPS=1, or a lower STOP_RADIUS.</source>
      <translation>Nada se desplaza. Para movimientos pequeños, indique TRIPS=1 o un STOP_RADIUS menor.</translation>
    </message>
    <message>
      <source>Nothing was counted: check that the shapes lie on the tracks, and each CRS.</source>
      <translation>No se contó nada: compruebe que las geometrías están sobre las trazas, y cada SRC.</translation>
    </message>
    <message>
      <source>Number of routes</source>
      <translation>Número de rutas</translation>
    </message>
    <message>
      <source>Object id</source>
      <translation>Id de objeto</translation>
    </message>
    <message>
      <source>Object id fields</source>
      <translation>Campos de id de objeto</translation>
    </message>
    <message>
      <source>Objects</source>
      <translation>Objetos</translation>
    </message>
    <message>
      <source>Odd for {length}</source>
      <translation>Anómala durante {length}</translation>
    </message>
    <message>
      <source>Odd tracks</source>
      <translation>Trazas anómalas</translation>
    </message>
    <message>
      <source>Odd tracks: {count:,}</source>
      <translation>Trazas anómalas: {count:,}</translation>
    </message>
    <message>
      <source>Odd tracks: {count:,} ({reasons}). The oddest of each kind and place come first. Each is drawn in black beside its usual way in blue, with its oddest stretch in colour.</source>
      <translation>Trazas anómalas: {count:,} ({reasons}). Primero van las más anómalas de cada tipo y lugar. Cada una se dibuja en negro junto a su vía habitual en azul, con su tramo más anómalo en color.</translation>
    </message>
    <message>
      <source>Odd trajectories</source>
      <translation>Trayectorias anómalas</translation>
    </message>
    <message>
      <source>Odd trajectories, with an oddness above 1: {count:,}</source>
      <translation>Trayectorias anómalas, con una anomalía superior a 1: {count:,}</translation>
    </message>
    <message>
      <source>Oddness</source>
      <translation>Anomalía</translation>
    </message>
    <message>
      <source>Oddness {value:.1f}</source>
      <translation>Anomalía {value:.1f}</translation>
    </message>
    <message>
      <source>Off the network</source>
      <translation>Fuera de la red</translation>
    </message>
    <message>
      <source>Offset from the usual way</source>
      <translation>Distancia a la vía habitual</translation>
    </message>
    <message>
      <source>On a trip</source>
      <translation>En un viaje</translation>
    </message>
    <message>
      <source>On the local clock. Left out, the midnight that halves the days.</source>
      <translation>En hora local. Si se omite, la medianoche que divide los días por la mitad.</translation>
    </message>
    <message>
      <source>Only a GeoPackage keeps templates whole: end the name with .gpkg.</source>
      <translation>Solo un GeoPackage conserva las plantillas completas: termine el nombre en .gpkg.</translation>
    </message>
    <message>
      <source>Only one of INPUT and TEMPLATES is on the Earth: give both a CRS, or neither.</source>
      <translation>De INPUT y TEMPLATES, solo una capa está georreferenciada: asigne un SRC a ambas o a ninguna.</translation>
    </message>
    <message>
      <source>Only the first of the sheets {names} was read. For another, add |layername=NAME to the path.</source>
      <translation>Solo se leyó la primera de las hojas {names}. Para otra, añada |layername=NAME a la ruta del archivo.</translation>
    </message>
    <message>
      <source>Only {share} of the tracks are on a route.</source>
      <translation>Solo el {share} de las trazas está en una ruta.</translation>
    </message>
    <message>
      <source>Order in the track</source>
      <translation>Orden en la traza</translation>
    </message>
    <message>
      <source>Other routes: {count:,}, with {share} of all tracks</source>
      <translation>Otras rutas: {count:,}, con el {share} de todas las trazas</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Atípicas</translation>
    </message>
    <message>
      <source>Outliers ({count:,})</source>
      <translation>Atípicas ({count:,})</translation>
    </message>
    <message>
      <source>PROFILES is empty: it needs dates and times, or a GROUP_FIELD.</source>
      <translation>La salida PROFILES está vacía: necesita fechas y horas, o GROUP_FIELD.</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Parámetro</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <source>Passed over, as empty files, documents or earlier results: {files}.</source>
      <translation>Ignorados por ser archivos vacíos, documentos o resultados anteriores: {files}.</translation>
    </message>
    <message>
      <source>Periods</source>
      <translation>Periodos</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Place id</source>
      <translation>Id de lugar</translation>
    </message>
    <message>
      <source>Place radius (metres)</source>
      <translation>Radio de lugar (metros)</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>Lugares</translation>
    </message>
    <message>
      <source>Places ({count:,} drawn) by their visits, and the busiest flows between them.</source>
      <translation>Lugares ({count:,} dibujados) según sus visitas, y los flujos más intensos entre ellos.</translation>
    </message>
    <message>
      <source>Places found</source>
      <translation>Lugares encontrados</translation>
    </message>
    <message>
      <source>Places found: {places:,}, with {stops:,} stops and {flows:,} flows</source>
      <translation>Lugares encontrados: {places:,}, con {stops:,} paradas y {flows:,} flujos</translation>
    </message>
    <message>
      <source>Points for each track</source>
      <translation>Puntos por traza</translation>
    </message>
    <message>
      <source>Polygons, or points with a radius, in any CRS.</source>
      <translation>Polígonos, o puntos con un radio, en cualquier SRC.</translation>
    </message>
    <message>
      <source>Position along the route</source>
      <translation>Posición a lo largo de la ruta</translation>
    </message>
    <message>
      <source>Position fixes as points, or as a table such as a CSV file with longitude and latitude columns; or one line for each track. Any CRS will do.</source>
      <translation>Posiciones como puntos o como tabla, por ejemplo un archivo CSV con columnas de longitud y latitud; o una línea por traza. Sirve cualquier SRC.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>Perfiles</translation>
    </message>
    <message>
      <source>QGIS left out {count:,} rows of the file, as their coordinates are unreadable.</source>
      <translation>QGIS excluyó {count:,} filas del archivo, porque sus coordenadas son ilegibles.</translation>
    </message>
    <message>
      <source>QGIS reads only {read:,} of the file's {rows:,} rows. {cause}</source>
      <translation>QGIS solo lee {read:,} de las {rows:,} filas del archivo. {cause}</translation>
    </message>
    <message>
      <source>RADIUS is for points, and is ignored: buffer polygons to widen them.</source>
      <translation>RADIUS es para puntos y se ignora: aplique un buffer a los polígonos para ampliarlos.</translation>
    </message>
    <message>
      <source>ROADS are too long for the width: give fewer, or a larger WIDTH.</source>
      <translation>Las líneas de ROADS son demasiado largas para la anchura: indique menos o aumente WIDTH.</translation>
    </message>
    <message>
      <source>ROADS has no usable lines: check its filter and its CRS.</source>
      <translation>ROADS no tiene líneas utilizables: compruebe su filtro y su SRC.</translation>
    </message>
    <message>
      <source>ROADS is not a line layer: give roads or fairways as lines.</source>
      <translation>ROADS no es una capa de líneas: indique carreteras o canales como líneas.</translation>
    </message>
    <message>
      <source>ROADS must be lines with some length, in the tracks' coordinates.</source>
      <translation>ROADS debe contener líneas con alguna longitud, en las coordenadas de las trazas.</translation>
    </message>
    <message>
      <source>ROADS or the tracks have no CRS, so both are taken to be in the same.</source>
      <translation>ROADS o las trazas no tienen SRC, así que se supone que ambos están en el mismo.</translation>
    </message>
    <message>
      <source>ROADS that are empty, have no length or lie off the map: {count:,}. </source>
      <translation>Líneas de ROADS vacías, sin longitud o fuera del mapa: {count:,}. </translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>Radio</translation>
    </message>
    <message>
      <source>Radius of points (metres)</source>
      <translation>Radio de los puntos (metros)</translation>
    </message>
    <message>
      <source>Raise MAX_SPEED.</source>
      <translation>Aumente MAX_SPEED.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rango</translation>
    </message>
    <message>
      <source>Ratio (95% interval)</source>
      <translation>Razón (intervalo del 95%)</translation>
    </message>
    <message>
      <source>Ratio of after to before</source>
      <translation>Razón de después a antes</translation>
    </message>
    <message>
      <source>Ratio, at least</source>
      <translation>Razón, como mínimo</translation>
    </message>
    <message>
      <source>Ratio, at most</source>
      <translation>Razón, como máximo</translation>
    </message>
    <message>
      <source>Reach of a vote (cells)</source>
      <translation>Alcance de un voto (celdas)</translation>
    </message>
    <message>
      <source>Really changed</source>
      <translation>Cambió de verdad</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>Removes short tracks, such as the jitter of a moored ship or a parked vehicle.</source>
      <translation>Elimina trazas cortas, como el ruido de posición de un barco amarrado o un vehículo aparcado.</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Cambiar nombre</translation>
    </message>
    <message>
      <source>Rename route</source>
      <translation>Cambiar nombre de ruta</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Represented</source>
      <translation>Representadas</translation>
    </message>
    <message>
      <source>Represented by track</source>
      <translation>Representada por la traza</translation>
    </message>
    <message>
      <source>Represented tracks</source>
      <translation>Trazas representadas</translation>
    </message>
    <message>
      <source>Roads or fairways to count on</source>
      <translation>Carreteras o canales en los que contar</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>Ruta</translation>
    </message>
    <message>
      <source>Route id</source>
      <translation>Id de ruta</translation>
    </message>
    <message>
      <source>Route id of the way back</source>
      <translation>Id de la ruta de vuelta</translation>
    </message>
    <message>
      <source>Route name</source>
      <translation>Nombre de ruta</translation>
    </message>
    <message>
      <source>Route name field</source>
      <translation>Campo de nombre de ruta</translation>
    </message>
    <message>
      <source>Routes</source>
      <translation>Rutas</translation>
    </message>
    <message>
      <source>Routes, odd tracks and networks appear here. Run Coarse-to-Fine Clustering, Assign to Templates or Traffic Network, or add their saved layers.</source>
      <translation>Aquí aparecen las rutas, las trazas anómalas y las redes. Ejecute «Agrupamiento de grueso a fino», «Asignar a plantillas» o «Red de tráfico», o añada sus capas guardadas.</translation>
    </message>
    <message>
      <source>Row {row} is empty, or is no line: leave it out.</source>
      <translation>La fila {row} está vacía o no es una línea: exclúyala.</translation>
    </message>
    <message>
      <source>Rows not counted</source>
      <translation>Filas no contadas</translation>
    </message>
    <message>
      <source>Rows not counted, {why}: {count:,}</source>
      <translation>Filas no contadas, {why}: {count:,}</translation>
    </message>
    <message>
      <source>SECTIONS has no speeds or delays, as the tracks have no times.</source>
      <translation>SECTIONS no tiene velocidades ni demoras, porque las trazas no tienen tiempos.</translation>
    </message>
    <message>
      <source>SHAPES has no field {key}: give the layer that the same run made, or add it.</source>
      <translation>SHAPES no tiene el campo {key}: indique la capa creada en la misma ejecución o añádalo.</translation>
    </message>
    <message>
      <source>SIZE is above the number of trajectories, so all are kept.</source>
      <translation>SIZE supera el número de trayectorias, así que se conservan todas.</translation>
    </message>
    <message>
      <source>SPLIT is '{value}': give a date and time, such as 2024-03-18T00:00.</source>
      <translation>SPLIT es '{value}': indique una fecha y hora, como 2024-03-18T00:00.</translation>
    </message>
    <message>
      <source>STOP_RADIUS and STOP_DURATION define a stop together: give both or neither.</source>
      <translation>STOP_RADIUS y STOP_DURATION definen juntos una parada: indique ambos o ninguno.</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <source>Sample size</source>
      <translation>Tamaño de la muestra</translation>
    </message>
    <message>
      <source>Sample size (trajectories)</source>
      <translation>Tamaño de la muestra (trayectorias)</translation>
    </message>
    <message>
      <source>Sampled</source>
      <translation>En la muestra</translation>
    </message>
    <message>
      <source>Section length (metres)</source>
      <translation>Longitud de sección (metros)</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Secciones</translation>
    </message>
    <message>
      <source>Sections (where time is lost)</source>
      <translation>Secciones (dónde se pierde tiempo)</translation>
    </message>
    <message>
      <source>Sections at {hours} h</source>
      <translation>Secciones a las {hours} h</translation>
    </message>
    <message>
      <source>Sections: {count:,}, of {lengths}</source>
      <translation>Secciones: {count:,}, de {lengths}</translation>
    </message>
    <message>
      <source>Seen entering and leaving</source>
      <translation>Entrada y salida observadas</translation>
    </message>
    <message>
      <source>Segment number</source>
      <translation>Número de segmento</translation>
    </message>
    <message>
      <source>Segments</source>
      <translation>Segmentos</translation>
    </message>
    <message>
      <source>Set MAX_SPEED to 0 to keep them.</source>
      <translation>Ponga MAX_SPEED a 0 para conservarlas.</translation>
    </message>
    <message>
      <source>Settings used</source>
      <translation>Configuración usada</translation>
    </message>
    <message>
      <source>Settings used: {values}</source>
      <translation>Configuración usada: {values}</translation>
    </message>
    <message>
      <source>Several fields could be {parameter}, so none is used: set it to one of {names}.</source>
      <translation>Varios campos podrían ser {parameter}, así que no se usa ninguno: indique uno de {names}.</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Forma</translation>
    </message>
    <message>
      <source>Shapes to draw the result on</source>
      <translation>Geometrías sobre las que dibujar el resultado</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>Share of all tracks</source>
      <translation>Proporción de todas las trazas</translation>
    </message>
    <message>
      <source>Share of its length</source>
      <translation>Proporción de su longitud</translation>
    </message>
    <message>
      <source>Share of track length on a link</source>
      <translation>Proporción de la longitud de las trazas sobre un arco</translation>
    </message>
    <message>
      <source>Similar tracks</source>
      <translation>Trazas similares</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Omitidas</translation>
    </message>
    <message>
      <source>Skipped features</source>
      <translation>Objetos espaciales omitidos</translation>
    </message>
    <message>
      <source>Slide to the right to keep only the main lanes.</source>
      <translation>Deslice a la derecha para conservar solo las vías principales.</translation>
    </message>
    <message>
      <source>Smallest route (trajectories)</source>
      <translation>Ruta más pequeña (trayectorias)</translation>
    </message>
    <message>
      <source>Smoothing levels</source>
      <translation>Niveles de suavizado</translation>
    </message>
    <message>
      <source>Smoothing wavelet</source>
      <translation>Ondícula de suavizado</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <source>Split after a gap longer than (seconds)</source>
      <translation>Dividir tras una interrupción mayor de (segundos)</translation>
    </message>
    <message>
      <source>Splits made: {gaps:,} at gaps, {stops:,} at stops</source>
      <translation>Cortes realizados: {gaps:,} en interrupciones, {stops:,} en paradas</translation>
    </message>
    <message>
      <source>Spread</source>
      <translation>Dispersión</translation>
    </message>
    <message>
      <source>Stands for</source>
      <translation>Representa a</translation>
    </message>
    <message>
      <source>Start of the later period</source>
      <translation>Inicio del periodo posterior</translation>
    </message>
    <message>
      <source>Start time</source>
      <translation>Tiempo de inicio</translation>
    </message>
    <message>
      <source>Starting hour ({zone})</source>
      <translation>Hora de salida ({zone})</translation>
    </message>
    <message>
      <source>Starts a new trajectory after a longer silence. 0 never splits a track, nor cuts it into trips. Left out, a track is split where it vanishes for long and reappears elsewhere, even if it is otherwise kept whole.</source>
      <translation>Empieza una trayectoria nueva tras un silencio más largo. 0 nunca divide una traza ni la corta en viajes. Si se omite, una traza se divide donde desaparece mucho tiempo y reaparece en otro sitio, aunque por lo demás se mantenga entera.</translation>
    </message>
    <message>
      <source>Starts by hour and weekday ({zone}):</source>
      <translation>Salidas por hora y día de la semana ({zone}):</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Stop duration (seconds)</source>
      <translation>Duración de parada (segundos)</translation>
    </message>
    <message>
      <source>Stop radius (metres)</source>
      <translation>Radio de parada (metros)</translation>
    </message>
    <message>
      <source>Stops</source>
      <translation>Paradas</translation>
    </message>
    <message>
      <source>Stops and Flows</source>
      <translation>Paradas y flujos</translation>
    </message>
    <message>
      <source>Stored regular traffic</source>
      <translation>Tráfico habitual guardado</translation>
    </message>
    <message>
      <source>Stored rival routes</source>
      <translation>Rutas competidoras guardadas</translation>
    </message>
    <message>
      <source>Stretches merge into a segment while their headings differ by less than this.</source>
      <translation>Los tramos se combinan en un segmento mientras sus rumbos difieran en menos de este valor.</translation>
    </message>
    <message>
      <source>Stretches merge into a segment while their votes differ by less than this.</source>
      <translation>Los tramos se combinan en un segmento mientras sus votos difieran en menos de este valor.</translation>
    </message>
    <message>
      <source>Such as *.csv, or 2024-*.gpx;*.kml for two kinds, or **/*.csv to look in subfolders too. Left out, every file of tracks in the folder.</source>
      <translation>Como *.csv, o 2024-*.gpx;*.kml para dos tipos, o **/*.csv para buscar también en subcarpetas. Si se omite, todos los archivos de trazas de la carpeta.</translation>
    </message>
    <message>
      <source>TEMPLATES has lost its regular traffic, as a Shapefile cuts long texts short, so oddness is judged by the routes' lines alone. Cluster again, and save it as a GeoPackage.</source>
      <translation>TEMPLATES ha perdido su tráfico habitual, pues un Shapefile recorta los textos largos, así que la anomalía se juzga solo por las líneas de las rutas. Agrupe de nuevo y guárdelo como GeoPackage.</translation>
    </message>
    <message>
      <source>TEMPLATES has no route: give a layer with one line or more.</source>
      <translation>TEMPLATES no tiene ninguna ruta: indique una capa con una o más líneas.</translation>
    </message>
    <message>
      <source>TEMPLATES has no routes: check its filter and its selection. If clustering found none, give it more tracks, or lower MIN_SIZE.</source>
      <translation>TEMPLATES no tiene rutas: compruebe su filtro y su selección. Si el agrupamiento no encontró ninguna, use más trazas o reduzca MIN_SIZE.</translation>
    </message>
    <message>
      <source>TEMPLATES has no times as M values, so stops and pace are not judged.</source>
      <translation>TEMPLATES no tiene tiempos como valores M, así que no se evalúan las paradas ni el ritmo.</translation>
    </message>
    <message>
      <source>TEMPLATES is not a line layer: give saved templates or drawn routes.</source>
      <translation>TEMPLATES no es una capa de líneas: indique plantillas guardadas o rutas dibujadas.</translation>
    </message>
    <message>
      <source>TEMPLATES was saved by a later TrajSift: upgrade the plugin.</source>
      <translation>TEMPLATES se guardó con un TrajSift más reciente: actualice el complemento.</translation>
    </message>
    <message>
      <source>TIME_FIELD and END_TIME_FIELD hold different kinds of time: choose two alike.</source>
      <translation>TIME_FIELD y END_TIME_FIELD contienen tiempos de distinto tipo: elija dos del mismo.</translation>
    </message>
    <message>
      <source>TIME_FIELD holds only the time of day, and several fields hold dates: set DATE_FIELD to one of {names}.</source>
      <translation>TIME_FIELD solo contiene la hora del día, y varios campos contienen fechas: indique en DATE_FIELD uno de {names}.</translation>
    </message>
    <message>
      <source>TIME_FIELD holds only the time of day, and the rows run over several days: set DATE_FIELD, or add a column of dates.</source>
      <translation>TIME_FIELD solo contiene la hora del día, y las filas abarcan varios días: indique DATE_FIELD o añada una columna de fechas.</translation>
    </message>
    <message>
      <source>TIME_FIELD holds plain numbers beside DATE_FIELD: set TIME_FORMAT to %H%M%S, seconds (since midnight) or spreadsheet (parts of a day).</source>
      <translation>TIME_FIELD contiene números simples junto a DATE_FIELD: indique en TIME_FORMAT %H%M%S, seconds (desde medianoche) o spreadsheet (fracciones de día).</translation>
    </message>
    <message>
      <source>TIME_FIELD is empty in every row: leave it out to keep the features' own order.</source>
      <translation>TIME_FIELD está vacío en todas las filas: omítalo para mantener el orden propio de los objetos espaciales.</translation>
    </message>
    <message>
      <source>TIME_FIELD to a time or a row number that orders the fixes</source>
      <translation>en TIME_FIELD un tiempo o un número de fila que ordene las posiciones</translation>
    </message>
    <message>
      <source>TIME_FORMAT '{value}' has an unknown or repeated code: use any of {codes}.</source>
      <translation>TIME_FORMAT '{value}' tiene un código desconocido o repetido: use cualquiera de {codes}.</translation>
    </message>
    <message>
      <source>TIME_FORMAT is '{value}': give a pattern such as %d/%m/%Y %H:%M:%S, or one of {words}.</source>
      <translation>TIME_FORMAT es '{value}': indique un patrón como %d/%m/%Y %H:%M:%S o uno de {words}.</translation>
    </message>
    <message>
      <source>Templates (typical routes)</source>
      <translation>Plantillas (rutas típicas)</translation>
    </message>
    <message>
      <source>Templates format</source>
      <translation>Formato de las plantillas</translation>
    </message>
    <message>
      <source>Templates or drawn routes</source>
      <translation>Plantillas o rutas dibujadas</translation>
    </message>
    <message>
      <source>The CRS cannot be converted to WGS 84: give another, or none ({why}).</source>
      <translation>El SRC no se puede convertir a WGS 84: indique otro o ninguno ({why}).</translation>
    </message>
    <message>
      <source>The GeoPackage cannot be read to its end: check that it is whole.</source>
      <translation>El GeoPackage no se puede leer hasta el final: compruebe que está completo.</translation>
    </message>
    <message>
      <source>The base layers are too slow or too detailed to be under all the report's maps.</source>
      <translation>Las capas base son demasiado lentas o detalladas para aparecer bajo todos los mapas del informe.</translation>
    </message>
    <message>
      <source>The busiest flows</source>
      <translation>Los flujos más intensos</translation>
    </message>
    <message>
      <source>The busiest gates</source>
      <translation>Las líneas de aforo más transitadas</translation>
    </message>
    <message>
      <source>The busiest links</source>
      <translation>Los arcos más transitados</translation>
    </message>
    <message>
      <source>The busiest places</source>
      <translation>Los lugares más concurridos</translation>
    </message>
    <message>
      <source>The busiest routes</source>
      <translation>Las rutas más transitadas</translation>
    </message>
    <message>
      <source>The busiest routes with their profiles and travel times, and the oddest tracks.</source>
      <translation>Las rutas más transitadas, con sus perfiles y tiempos de viaje, y las trazas más anómalas.</translation>
    </message>
    <message>
      <source>The busiest routes, each with its number of tracks in brackets.</source>
      <translation>Las rutas más transitadas, cada una con su número de trazas entre paréntesis.</translation>
    </message>
    <message>
      <source>The busiest zones</source>
      <translation>Las zonas más concurridas</translation>
    </message>
    <message>
      <source>The columns differ in length: give each a value for every row.</source>
      <translation>Las columnas tienen distinta longitud: dé a cada una un valor para cada fila.</translation>
    </message>
    <message>
      <source>The columns differ in length: give one value of each for each fix.</source>
      <translation>Las columnas tienen distinta longitud: dé a cada una un valor para cada posición.</translation>
    </message>
    <message>
      <source>The database would not give {names} as text, and QGIS's own reading can spoil them: use a view that casts them to text.</source>
      <translation>La base de datos no entregó {names} como texto, y la lectura propia de QGIS puede alterarlos: use una vista que los convierta en texto.</translation>
    </message>
    <message>
      <source>The date, where the time field holds only the time of day. Left out, it is the only column of dates.</source>
      <translation>La fecha, cuando el campo de tiempo solo contiene la hora del día. Si se omite, es la única columna de fechas.</translation>
    </message>
    <message>
      <source>The days, and each change with its interval and its days.</source>
      <translation>Los días, y cada cambio con su intervalo y sus días.</translation>
    </message>
    <message>
      <source>The difference in headings at which tracks stop counting as alike.</source>
      <translation>La diferencia de rumbos a partir de la cual las trazas dejan de considerarse parecidas.</translation>
    </message>
    <message>
      <source>The difference in positions at which tracks stop counting as alike. As published only.</source>
      <translation>La diferencia de posiciones a partir de la cual las trazas dejan de considerarse parecidas. Solo según la publicación.</translation>
    </message>
    <message>
      <source>The field or fields that name each ship, vehicle, flight or animal. Lines need none, and nor do the points of a single object.</source>
      <translation>El campo o los campos que identifican cada barco, vehículo, vuelo o animal. Las líneas no necesitan ninguno, ni tampoco los puntos de un solo objeto.</translation>
    </message>
    <message>
      <source>The field that names each shape. Left out, one called name, or else its number.</source>
      <translation>El campo que da nombre a cada geometría. Si se omite, uno llamado name o, si no, su número.</translation>
    </message>
    <message>
      <source>The file has several layers of lines: give one of {names} as layer.</source>
      <translation>El archivo tiene varias capas de líneas: indique una de {names} como layer.</translation>
    </message>
    <message>
      <source>The gap between two tracks is the mean distance between their matching points.</source>
      <translation>La separación entre dos trazas es la distancia media entre sus puntos correspondientes.</translation>
    </message>
    <message>
      <source>The gates and the tracks.</source>
      <translation>Las líneas de aforo y las trazas.</translation>
    </message>
    <message>
      <source>The grid on which tracks are compared (G). The smaller it is, the closer the lanes that the sample tells apart. Left out, it suits the extent.</source>
      <translation>La cuadrícula sobre la que se comparan las trazas (G). Cuanto menor es, más próximas son las vías que distingue la muestra. Si se omite, se ajusta a la extensión.</translation>
    </message>
    <message>
      <source>The higher it is, the more unlike stretches still vote for each other.</source>
      <translation>Cuanto mayor es, más distintos pueden ser los tramos que aún se votan entre sí.</translation>
    </message>
    <message>
      <source>The input has more than {limit:,} fixes: filter it or split it, then apply the routes of one part to the others with Assign to Templates.</source>
      <translation>La entrada tiene más de {limit:,} posiciones: fíltrela o divídala, y aplique las rutas de una parte a las demás con «Asignar a plantillas».</translation>
    </message>
    <message>
      <source>The input has no features: check its filter and its selection.</source>
      <translation>La entrada no tiene objetos espaciales: compruebe su filtro y su selección.</translation>
    </message>
    <message>
      <source>The kept tracks, with their rank and their weight.</source>
      <translation>Las trazas conservadas, con su rango y su peso.</translation>
    </message>
    <message>
      <source>The layer changed while it was read: save a copy and use that.</source>
      <translation>La capa cambió mientras se leía: guarde una copia y úsela.</translation>
    </message>
    <message>
      <source>The layer counts {expected:,} features but gave {read:,}. Unless that count is an estimate, check that its file or connection is whole.</source>
      <translation>La capa declara {expected:,} objetos espaciales, pero entregó {read:,}. Salvo que ese número sea una estimación, compruebe que su archivo o su conexión están en buen estado.</translation>
    </message>
    <message>
      <source>The layer has no CRS, so distances are in its own units.</source>
      <translation>La capa no tiene SRC, así que las distancias están en sus propias unidades.</translation>
    </message>
    <message>
      <source>The layer mixes geometry types ({one} and {other}): extract its points or its lines first, with Filter by Geometry Type.</source>
      <translation>La capa mezcla tipos de geometría ({one} y {other}): extraiga antes sus puntos o sus líneas con «Filtrar por tipo de geometría».</translation>
    </message>
    <message>
      <source>The layer's degrees are not on the Earth: reproject it to a projected CRS.</source>
      <translation>Los grados de la capa no se refieren a la Tierra: reproyéctela a un SRC proyectado.</translation>
    </message>
    <message>
      <source>The list ends at {count:,} routes; the layers have all.</source>
      <translation>La lista termina en {count:,} rutas; las capas las tienen todas.</translation>
    </message>
    <message>
      <source>The map, the busiest links, and the traffic that is on none.</source>
      <translation>El mapa, los arcos más transitados y el tráfico que no va por ninguno.</translation>
    </message>
    <message>
      <source>The map, the busiest places by hour, and the busiest flows.</source>
      <translation>El mapa, los lugares más concurridos por hora y los flujos más intensos.</translation>
    </message>
    <message>
      <source>The map, the counts through time, and the busiest flows.</source>
      <translation>El mapa, los recuentos a lo largo del tiempo y los flujos más intensos.</translation>
    </message>
    <message>
      <source>The most typical track of each route, with its volume, objects and typical time. This layer is all that assigning needs.</source>
      <translation>La traza más típica de cada ruta, con su volumen, sus objetos y su tiempo típico. Esta capa es todo lo que necesita la asignación.</translation>
    </message>
    <message>
      <source>The next busiest routes: {count:,}</source>
      <translation>Las siguientes rutas más transitadas: {count:,}</translation>
    </message>
    <message>
      <source>The next {count:,}</source>
      <translation>Las {count:,} siguientes</translation>
    </message>
    <message>
      <source>The oddest tracks</source>
      <translation>Las trazas más anómalas</translation>
    </message>
    <message>
      <source>The periods cut the trajectories into too many pieces (the limits are {total:,} in all and {each:,} in one): lower PERIODS, change AXIS, or split the input.</source>
      <translation>Los periodos cortan las trayectorias en demasiados trozos (los límites son {total:,} en total y {each:,} en una sola): reduzca PERIODS, cambie AXIS o divida la entrada.</translation>
    </message>
    <message>
      <source>The points do not form one path in the order that they have: set {cures}.</source>
      <translation>Los puntos no forman un solo recorrido en el orden que tienen: indique {cures}.</translation>
    </message>
    <message>
      <source>The routes cannot be edited: save a copy as a GeoPackage.</source>
      <translation>Las rutas no se pueden editar: guarde una copia como GeoPackage.</translation>
    </message>
    <message>
      <source>The routes, links, places, gates or zones, with the same key field.</source>
      <translation>Las rutas, arcos, lugares, líneas de aforo o zonas, con el mismo campo clave.</translation>
    </message>
    <message>
      <source>The sample ({drawn:,} drawn). Wider lines stand for more tracks.</source>
      <translation>La muestra ({drawn:,} dibujadas). Las líneas más anchas representan más trazas.</translation>
    </message>
    <message>
      <source>The sections then describe only the trips that enter them in these local hours: 8 is 8:00 to 8:59, and 7-9,16 is 7:00 to 9:59 with 16:00 to 16:59.</source>
      <translation>Las secciones describen entonces solo los viajes que entran en ellas a estas horas locales: 8 es de 8:00 a 8:59, y 7-9,16 es de 7:00 a 9:59 y de 16:00 a 16:59.</translation>
    </message>
    <message>
      <source>The shapes are on the Earth, but the tracks are not: give their crs.</source>
      <translation>Las geometrías están georreferenciadas, pero las trazas no: indique su crs.</translation>
    </message>
    <message>
      <source>The table's headings are not this layer's first row, so its selection, filter or edits cannot be used: clear them, or remove what comes before the headings.</source>
      <translation>Los encabezados de la tabla no son la primera fila de esta capa, así que no se pueden usar su selección, su filtro ni sus ediciones: quítelos o elimine lo que precede a los encabezados.</translation>
    </message>
    <message>
      <source>The times have no date, so time is a counter of seconds from midnight.</source>
      <translation>Los tiempos no tienen fecha, así que el tiempo es un contador de segundos desde medianoche.</translation>
    </message>
    <message>
      <source>The times have no dates: choose another TIME_FIELD, or set TIME_FORMAT.</source>
      <translation>Los tiempos no tienen fecha: elija otro TIME_FIELD o indique TIME_FORMAT.</translation>
    </message>
    <message>
      <source>The tracks go to and fro, but they have no times, so they are not cut into trips. Set TIME_FIELD for points, or use lines with time as M.</source>
      <translation>Las trazas van y vienen, pero no tienen tiempos, así que no se cortan en viajes. Indique TIME_FIELD para puntos o use líneas con el tiempo como M.</translation>
    </message>
    <message>
      <source>The tracks that stand for the most</source>
      <translation>Las trazas que representan a más</translation>
    </message>
    <message>
      <source>The whole data set's lifespan</source>
      <translation>Lapso de todo el conjunto de datos</translation>
    </message>
    <message>
      <source>The zone of hours, weekdays and days in the results. Left out, the time zone.</source>
      <translation>La zona de las horas, los días de la semana y las fechas en los resultados. Si se omite, la zona horaria.</translation>
    </message>
    <message>
      <source>The zones and the tracks. The darker a zone, the more it is used.</source>
      <translation>Las zonas y las trazas. Cuanto más oscura es una zona, más se usa.</translation>
    </message>
    <message>
      <source>The zones with most time inside</source>
      <translation>Las zonas con más tiempo dentro</translation>
    </message>
    <message>
      <source>Their object id fields</source>
      <translation>Sus campos de id de objeto</translation>
    </message>
    <message>
      <source>Their time field</source>
      <translation>Su campo de tiempo</translation>
    </message>
    <message>
      <source>There are no routes: try Traffic Network.</source>
      <translation>No hay rutas: pruebe «Red de tráfico».</translation>
    </message>
    <message>
      <source>There are over {most:,} crossings or visits: use fewer shapes or tracks.</source>
      <translation>Hay más de {most:,} cruces o visitas: use menos geometrías o trazas.</translation>
    </message>
    <message>
      <source>There are {keys:,} keys on {days:,} days, and their product may be {most:,}: choose a KEY_FIELD with fewer values, or filter the input.</source>
      <translation>Hay {keys:,} claves en {days:,} días, y su producto no puede superar {most:,}: elija un KEY_FIELD con menos valores o filtre la entrada.</translation>
    </message>
    <message>
      <source>There is no column '{name}': choose from {names}.</source>
      <translation>No existe la columna '{name}': elija entre {names}.</translation>
    </message>
    <message>
      <source>There is no output '{output}': choose from {names}.</source>
      <translation>No existe la salida '{output}': elija entre {names}.</translation>
    </message>
    <message>
      <source>These carry {share} of all tracks. Nine in ten of a route's tracks are, on average along their length, within its spread of it. A partial track shares only part of the way.</source>
      <translation>Estas llevan el {share} de todas las trazas. Nueve de cada diez trazas de una ruta quedan, de media en toda su longitud, dentro de la dispersión de esa ruta. Una traza parcial solo comparte parte del camino.</translation>
    </message>
    <message>
      <source>These differ by more than their own days do; about one in twenty may be chance. The largest changes come first, up to {most}.</source>
      <translation>Estas difieren más de lo que difieren sus propios días; alrededor de una de cada veinte puede deberse al azar. Los mayores cambios van primero, hasta {most}.</translation>
    </message>
    <message>
      <source>These templates are too old to hold names: cluster again.</source>
      <translation>Estas plantillas son demasiado antiguas para guardar nombres: vuelva a agrupar.</translation>
    </message>
    <message>
      <source>They are skipped, such as {names}.</source>
      <translation>Se omiten, por ejemplo {names}.</translation>
    </message>
    <message>
      <source>This AXIS needs time and the input has none: set TIME_FIELD, or use AXIS 0.</source>
      <translation>Esta opción de AXIS necesita tiempos y la entrada no los tiene: indique TIME_FIELD o use AXIS 0.</translation>
    </message>
    <message>
      <source>This AXIS needs time, and {count} trajectories have none: remove them, or use AXIS 0.</source>
      <translation>Esta opción de AXIS necesita tiempos, y {count} trayectorias no los tienen: elimínelas o use AXIS 0.</translation>
    </message>
    <message>
      <source>This METHOD ignores {names}.</source>
      <translation>Esta opción de METHOD ignora {names}.</translation>
    </message>
    <message>
      <source>This layer of the file has no features. Choose another, by adding |layername=NAME to its path: {names}.</source>
      <translation>Esta capa del archivo no tiene objetos espaciales. Elija otra añadiendo |layername=NAME a la ruta del archivo: {names}.</translation>
    </message>
    <message>
      <source>This output is a table with no geometry: use to_frame.</source>
      <translation>Esta salida es una tabla sin geometría: use to_frame.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Time field</source>
      <translation>Campo de tiempo</translation>
    </message>
    <message>
      <source>Time format</source>
      <translation>Formato de tiempo</translation>
    </message>
    <message>
      <source>Time inside</source>
      <translation>Tiempo dentro</translation>
    </message>
    <message>
      <source>Time is a counter, so durations are in its units. If it is a real time, set TIME_FORMAT: to spreadsheet for serial days, seconds, or a pattern such as %H%M%S.</source>
      <translation>El tiempo es un contador, así que las duraciones están en sus unidades. Si es un tiempo real, indique TIME_FORMAT: spreadsheet para días correlativos, seconds o un patrón como %H%M%S.</translation>
    </message>
    <message>
      <source>Time of day (UTC)</source>
      <translation>Hora del día (UTC)</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zona horaria</translation>
    </message>
    <message>
      <source>Time zone of the results</source>
      <translation>Zona horaria de los resultados</translation>
    </message>
    <message>
      <source>Times are medians of the trips that run the whole route. A section's delay is its mean time, less the time of its quickest fifth of trips.</source>
      <translation>Los tiempos son medianas de los viajes que recorren toda la ruta. La demora de una sección es su tiempo medio menos el tiempo de la quinta parte más rápida de sus viajes.</translation>
    </message>
    <message>
      <source>Times such as '{value}' cannot be read: check TIME_FIELD, or set TIME_FORMAT to a pattern that fits, such as %d/%m/%Y %H:%M:%S.</source>
      <translation>No se pueden leer tiempos como '{value}': compruebe TIME_FIELD o indique en TIME_FORMAT un patrón que encaje, como %d/%m/%Y %H:%M:%S.</translation>
    </message>
    <message>
      <source>Times such as {value} look like dates without separators: set TIME_FORMAT to {pattern}, or else to seconds, milliseconds or counter.</source>
      <translation>Los tiempos como {value} parecen fechas sin separadores: indique en TIME_FORMAT {pattern} o, si no, seconds, milliseconds o counter.</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <source>To change routes, choose a result with a templates layer that can be edited.</source>
      <translation>Para cambiar rutas, elija un resultado con una capa de plantillas editable.</translation>
    </message>
    <message>
      <source>To node</source>
      <translation>Nodo de destino</translation>
    </message>
    <message>
      <source>To place</source>
      <translation>Lugar de destino</translation>
    </message>
    <message>
      <source>Tolerance in quarter {n}</source>
      <translation>Tolerancia en el cuarto {n}</translation>
    </message>
    <message>
      <source>Tolerance of pace</source>
      <translation>Tolerancia del ritmo</translation>
    </message>
    <message>
      <source>Tolerance of path</source>
      <translation>Tolerancia del recorrido</translation>
    </message>
    <message>
      <source>Tolerance of stops</source>
      <translation>Tolerancia de las paradas</translation>
    </message>
    <message>
      <source>Too few days to compare: each side of SPLIT needs {least} whole days that have their like (a working day, a Saturday or a Sunday) on the other, and there are {before} before and {after} after. The data runs from {first} to {last}: move SPLIT, or add days.</source>
      <translation>Hay muy pocos días para comparar: cada lado de SPLIT necesita {least} días completos que tengan su equivalente (laborable, sábado o domingo) en el otro, y hay {before} antes y {after} después. Los datos van de {first} a {last}: mueva SPLIT o añada días.</translation>
    </message>
    <message>
      <source>Track</source>
      <translation>Traza</translation>
    </message>
    <message>
      <source>Track id</source>
      <translation>Id de traza</translation>
    </message>
    <message>
      <source>Track on the usual way</source>
      <translation>Traza en la vía habitual</translation>
    </message>
    <message>
      <source>Track {id}</source>
      <translation>Traza {id}</translation>
    </message>
    <message>
      <source>Tracks</source>
      <translation>Trazas</translation>
    </message>
    <message>
      <source>Tracks (points, lines or a table)</source>
      <translation>Trazas (puntos, líneas o una tabla)</translation>
    </message>
    <message>
      <source>Tracks by route, with those on none in grey ({drawn:,} drawn).</source>
      <translation>Trazas por ruta, en gris las que no están en ninguna ({drawn:,} dibujadas).</translation>
    </message>
    <message>
      <source>Tracks farther than this stay unassigned. Left out, each template's own limit applies, or 10% of the length of a drawn route.</source>
      <translation>Las trazas más alejadas quedan sin asignar. Si se omite, se aplica el límite propio de cada plantilla, o el 10% de la longitud de una ruta dibujada.</translation>
    </message>
    <message>
      <source>Tracks in smaller groups are outliers.</source>
      <translation>Las trazas de grupos más pequeños son atípicas.</translation>
    </message>
    <message>
      <source>Tracks represented</source>
      <translation>Trazas representadas</translation>
    </message>
    <message>
      <source>Tracks to assign</source>
      <translation>Trazas que asignar</translation>
    </message>
    <message>
      <source>Tracks to learn the routes from</source>
      <translation>Trazas de las que aprender las rutas</translation>
    </message>
    <message>
      <source>Tracks: {tracks:,}. Objects: {objects:,}. Median duration: {duration}.</source>
      <translation>Trazas: {tracks:,}. Objetos: {objects:,}. Duración mediana: {duration}.</translation>
    </message>
    <message>
      <source>Traffic Network</source>
      <translation>Red de tráfico</translation>
    </message>
    <message>
      <source>TrajSift Results</source>
      <translation>Resultados de TrajSift</translation>
    </message>
    <message>
      <source>Trajectories</source>
      <translation>Trayectorias</translation>
    </message>
    <message>
      <source>Trajectories assigned: {assigned:,}, with {unassigned:,} unassigned</source>
      <translation>Trayectorias asignadas: {assigned:,}, con {unassigned:,} sin asignar</translation>
    </message>
    <message>
      <source>Trajectories made</source>
      <translation>Trayectorias creadas</translation>
    </message>
    <message>
      <source>Trajectories made: {count:,}</source>
      <translation>Trayectorias creadas: {count:,}</translation>
    </message>
    <message>
      <source>Trajectories sampled: {count:,}</source>
      <translation>Trayectorias en la muestra: {count:,}</translation>
    </message>
    <message>
      <source>Trajectory</source>
      <translation>Trayectoria</translation>
    </message>
    <message>
      <source>Trajectory Sampling</source>
      <translation>Muestreo de trayectorias</translation>
    </message>
    <message>
      <source>Travel times</source>
      <translation>Tiempos de viaje</translation>
    </message>
    <message>
      <source>Trip field (points)</source>
      <translation>Campo de viaje (puntos)</translation>
    </message>
    <message>
      <source>Trips</source>
      <translation>Viajes</translation>
    </message>
    <message>
      <source>Trips, passages, crossings or visits</source>
      <translation>Viajes, pasos, cruces o visitas</translation>
    </message>
    <message>
      <source>Turn within a segment (Δd, a fraction of 180°)</source>
      <translation>Giro dentro de un segmento (Δd, una fracción de 180°)</translation>
    </message>
    <message>
      <source>Turns a tangle of tracks into fewer lines that show the same picture: busy routes once or twice each, and rare ones too.
Give a sample size, or leave it out and let the method choose. Each kept track has a rank, so filtering on rank gives a smaller sample, and a weight: how many tracks it stands for.
The segments show how typical each stretch of each track is.
The method is that of Pelekis, Kopanakis, Panagiotakis and Theodoridis, Unsupervised Trajectory Sampling.</source>
      <translation>Convierte una maraña de trazas en menos líneas que muestran el mismo panorama: las rutas transitadas una o dos veces cada una, y también las poco frecuentes.
Indique un tamaño de muestra, u omítalo y deje que el método elija. Cada traza conservada tiene un rango, de modo que filtrar por rank da una muestra menor, y un peso: a cuántas trazas representa.
Los segmentos muestran lo típico que es cada tramo de cada traza.
El método es el de Pelekis, Kopanakis, Panagiotakis y Theodoridis, Unsupervised Trajectory Sampling.</translation>
    </message>
    <message>
      <source>Turns a tangle of tracks into the streets, fairways or airways that they use, with no base map. Use it where tracks share stretches rather than whole routes, as taxis, tugs and coastal ships do.
Each link runs one way from junction to junction, so a two-way road has two. Its count is how many times a track passed its middle. Links meet exactly, and QGIS's network analysis works on them with the direction set to forward.
The tracks' total length may be up to {most:,} times the width.</source>
      <translation>Convierte una maraña de trazas en las calles, canales de navegación o aerovías que usan, sin mapa base. Úselo cuando las trazas comparten tramos más que rutas enteras, como ocurre con taxis, remolcadores y buques de cabotaje.
Cada arco va en un solo sentido de intersección a intersección, así que una carretera de doble sentido tiene dos. Su recuento es el número de veces que una traza pasó por su punto medio. Los arcos se unen con exactitud, y el análisis de redes de QGIS funciona sobre ellos con la dirección «Sentido de avance».
La longitud total de las trazas puede ser de hasta {most:,} veces la anchura.</translation>
    </message>
    <message>
      <source>Typical duration</source>
      <translation>Duración típica</translation>
    </message>
    <message>
      <source>Typical trip</source>
      <translation>Viaje típico</translation>
    </message>
    <message>
      <source>Unassigned ({count:,})</source>
      <translation>Sin asignar ({count:,})</translation>
    </message>
    <message>
      <source>Unassigned trajectories</source>
      <translation>Trayectorias sin asignar</translation>
    </message>
    <message>
      <source>Undo or save as for any layer. Assign to Templates applies the changes.</source>
      <translation>Deshaga o guarde como en cualquier capa. «Asignar a plantillas» aplica los cambios.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Values such as '{value}' may have a decimal comma or a thousands separator: save them as plain numbers with a decimal point.</source>
      <translation>Los valores como '{value}' pueden llevar coma decimal o separador de miles: guárdelos como números simples con punto decimal.</translation>
    </message>
    <message>
      <source>Vertices dropped from other features ({why})</source>
      <translation>Vértices descartados de otros objetos espaciales ({why})</translation>
    </message>
    <message>
      <source>Visits</source>
      <translation>Visitas</translation>
    </message>
    <message>
      <source>Visits to Zones</source>
      <translation>Visitas a zonas</translation>
    </message>
    <message>
      <source>Visits: {count:,}. Zones visited: {used:,} of {all:,}</source>
      <translation>Visitas: {count:,}. Zonas visitadas: {used:,} de {all:,}</translation>
    </message>
    <message>
      <source>Vote change within a segment (Δv, a fraction)</source>
      <translation>Cambio de votos dentro de un segmento (Δv, una fracción)</translation>
    </message>
    <message>
      <source>Vote tolerance (σ)</source>
      <translation>Tolerancia del voto (σ)</translation>
    </message>
    <message>
      <source>WAVELET {wavelet!r} is not a discrete wavelet: give one such as haar, db2, sym4, coif1 or bior2.2, or leave it out.</source>
      <translation>WAVELET {wavelet!r} no es una ondícula discreta: indique una como haar, db2, sym4, coif1 o bior2.2, u omítala.</translation>
    </message>
    <message>
      <source>WIDTH is too small for this much track: give {least:g}, or leave it out.</source>
      <translation>El valor de WIDTH es demasiado pequeño para tanta longitud de trazas: indique {least:g} u omítalo.</translation>
    </message>
    <message>
      <source>Weekday</source>
      <translation>Día de la semana</translation>
    </message>
    <message>
      <source>Weight of an offset along the route</source>
      <translation>Peso de un desfase a lo largo de la ruta</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>Qué cambió</translation>
    </message>
    <message>
      <source>What is not covered</source>
      <translation>Lo que no está cubierto</translation>
    </message>
    <message>
      <source>What to count by</source>
      <translation>Clave del recuento</translation>
    </message>
    <message>
      <source>What was read and skipped</source>
      <translation>Qué se leyó y qué se omitió</translation>
    </message>
    <message>
      <source>When each line ends. Time then passes evenly along the line.</source>
      <translation>Cuándo termina cada línea. El tiempo transcurre entonces de modo uniforme a lo largo de ella.</translation>
    </message>
    <message>
      <source>Whole trip</source>
      <translation>Viaje completo</translation>
    </message>
    <message>
      <source>Width (metres)</source>
      <translation>Anchura (metros)</translation>
    </message>
    <message>
      <source>With a stop duration, cuts a track only where the object stayed this near one place. Distances are in layer units if the layer has no CRS.</source>
      <translation>Con una duración de parada, corta una traza solo donde el objeto permaneció a esta distancia de un lugar. Las distancias están en unidades de la capa si esta no tiene SRC.</translation>
    </message>
    <message>
      <source>X_FIELD is a latitude and Y_FIELD a longitude: swap them.</source>
      <translation>X_FIELD es una latitud e Y_FIELD una longitud: intercámbielos.</translation>
    </message>
    <message>
      <source>X_FIELD, Y_FIELD and CRS are for tables, and are ignored.</source>
      <translation>X_FIELD, Y_FIELD y CRS son para tablas y se ignoran.</translation>
    </message>
    <message>
      <source>Your own lines, in any CRS, in place of lanes found from the data. Each keeps its fields and its line, with a link for each direction in use.</source>
      <translation>Sus propias líneas, en cualquier SRC, en lugar de las vías halladas en los datos. Cada una conserva sus campos y su trazado, con un arco por cada sentido en uso.</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <source>a line</source>
      <translation>una línea</translation>
    </message>
    <message>
      <source>a polygon or a point</source>
      <translation>un polígono o un punto</translation>
    </message>
    <message>
      <source>after</source>
      <translation>después</translation>
    </message>
    <message>
      <source>alone</source>
      <translation>solitaria</translation>
    </message>
    <message>
      <source>assign,classify,match,routes,new data,off route,wrong way,anomaly,monitor,similar</source>
      <translation>asignar,clasificar,emparejar,rutas,datos nuevos,fuera de ruta,sentido contrario,anomalía,supervisar,similar</translation>
    </message>
    <message>
      <source>back: {route}</source>
      <translation>vuelta: {route}</translation>
    </message>
    <message>
      <source>backward</source>
      <translation>hacia atrás</translation>
    </message>
    <message>
      <source>before</source>
      <translation>antes</translation>
    </message>
    <message>
      <source>cannot hold M values, so it lacks the time of each fix</source>
      <translation>no admite valores M, así que le falta el tiempo de cada posición</translation>
    </message>
    <message>
      <source>check that its folder exists and has room, and that the file is not open</source>
      <translation>compruebe que su carpeta existe y tiene espacio, y que el archivo no está abierto</translation>
    </message>
    <message>
      <source>cluster,group,routes,typical route,lanes,corridors,outliers,anomaly,odd,flows</source>
      <translation>clúster,cluster,agrupar,rutas,ruta típica,vías,corredores,atípicas,anomalía,anómalas,flujos</translation>
    </message>
    <message>
      <source>compare,change,before,after,periods,trend,increase,decrease,impact,difference</source>
      <translation>comparar,cambio,antes,después,periodos,tendencia,aumento,disminución,impacto,diferencia</translation>
    </message>
    <message>
      <source>compared</source>
      <translation>comparadas</translation>
    </message>
    <message>
      <source>coordinates out of range</source>
      <translation>coordenadas fuera de rango</translation>
    </message>
    <message>
      <source>crossings</source>
      <translation>cruces</translation>
    </message>
    <message>
      <source>days after</source>
      <translation>días después</translation>
    </message>
    <message>
      <source>days before</source>
      <translation>días antes</translation>
    </message>
    <message>
      <source>detour</source>
      <translation>desvío</translation>
    </message>
    <message>
      <source>fast</source>
      <translation>rápida</translation>
    </message>
    <message>
      <source>faster than MAX_SPEED</source>
      <translation>velocidad superior a MAX_SPEED</translation>
    </message>
    <message>
      <source>feature {id}</source>
      <translation>objeto espacial {id}</translation>
    </message>
    <message>
      <source>flows</source>
      <translation>flujos</translation>
    </message>
    <message>
      <source>folder,directory,merge,csv,gpx,kml,flightradar24,trips</source>
      <translation>carpeta,directorio,combinar,csv,gpx,kml,flightradar24,viajes</translation>
    </message>
    <message>
      <source>forward</source>
      <translation>hacia delante</translation>
    </message>
    <message>
      <source>from {time} ({zone})</source>
      <translation>desde {time} ({zone})</translation>
    </message>
    <message>
      <source>gate,screenline,cordon,passage line,crossings,count,turning,travel time,volume</source>
      <translation>línea de aforo,línea pantalla,cordón,línea de paso,cruces,recuento,giros,tiempo de viaje,volumen</translation>
    </message>
    <message>
      <source>gates</source>
      <translation>líneas de aforo</translation>
    </message>
    <message>
      <source>has an apostrophe before text that a spreadsheet would run as a formula</source>
      <translation>tiene un apóstrofo delante del texto que una hoja de cálculo ejecutaría como fórmula</translation>
    </message>
    <message>
      <source>has codes such as _x0001_ for the characters that it cannot hold</source>
      <translation>tiene códigos como _x0001_ para los caracteres que no admite</translation>
    </message>
    <message>
      <source>has no geometry: draw it or delete it</source>
      <translation>no tiene geometría: dibújela o elimine el objeto</translation>
    </message>
    <message>
      <source>has text cut to 254 bytes, ending in a code that keeps different texts apart</source>
      <translation>tiene texto recortado a 254 bytes, terminado en un código que distingue los textos diferentes</translation>
    </message>
    <message>
      <source>headway: {time}</source>
      <translation>intervalo de paso: {time}</translation>
    </message>
    <message>
      <source>holds the fields, but no geometry</source>
      <translation>contiene los campos, pero no la geometría</translation>
    </message>
    <message>
      <source>holds the geometry, but no fields</source>
      <translation>contiene la geometría, pero no los campos</translation>
    </message>
    <message>
      <source>in the sample</source>
      <translation>en la muestra</translation>
    </message>
    <message>
      <source>inside a stop</source>
      <translation>dentro de una parada</translation>
    </message>
    <message>
      <source>is a point: give a RADIUS</source>
      <translation>es un punto: indique RADIUS</translation>
    </message>
    <message>
      <source>is a {kind}: give {wanted}</source>
      <translation>es de tipo {kind}: indique {wanted}</translation>
    </message>
    <message>
      <source>is invalid ({why}): run Fix Geometries</source>
      <translation>no es una geometría válida ({why}): ejecute «Corregir geometrías»</translation>
    </message>
    <message>
      <source>is not a list of enough (x, y) points</source>
      <translation>no es una lista con suficientes puntos (x, y)</translation>
    </message>
    <message>
      <source>it cannot be read back</source>
      <translation>no se puede volver a leer</translation>
    </message>
    <message>
      <source>it has a quote (") that is not closed, or is not text</source>
      <translation>tiene unas comillas (") sin cerrar o no es texto</translation>
    </message>
    <message>
      <source>it has a raster called '{name}'</source>
      <translation>tiene un ráster llamado '{name}'</translation>
    </message>
    <message>
      <source>it has no headings of coordinates</source>
      <translation>no tiene encabezados de coordenadas</translation>
    </message>
    <message>
      <source>it holds {found:,} of {count:,} rows</source>
      <translation>contiene {found:,} de {count:,} filas</translation>
    </message>
    <message>
      <source>it is damaged, or GDAL does not read its format. Convert it to GPX or CSV</source>
      <translation>está dañado o GDAL no lee su formato. Conviértalo a GPX o CSV</translation>
    </message>
    <message>
      <source>it lacks the field '{name}', which other files have</source>
      <translation>le falta el campo '{name}', que otros archivos tienen</translation>
    </message>
    <message>
      <source>keeps what it held, and has the output as the layer '{name}'</source>
      <translation>conserva lo que contenía y tiene la salida como la capa '{name}'</translation>
    </message>
    <message>
      <source>layer units</source>
      <translation>unidades de la capa</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>excluido</translation>
    </message>
    <message>
      <source>left {way} for {length}{when}, up to {offset} off.</source>
      <translation>dejó {way} durante {length}{when}, alejándose hasta {offset}.</translation>
    </message>
    <message>
      <source>length of links, each way counted</source>
      <translation>longitud de los arcos, contando cada sentido</translation>
    </message>
    <message>
      <source>lies off the map: check the layer's CRS</source>
      <translation>queda fuera del mapa: compruebe el SRC de la capa</translation>
    </message>
    <message>
      <source>links</source>
      <translation>arcos</translation>
    </message>
    <message>
      <source>loop</source>
      <translation>bucle</translation>
    </message>
    <message>
      <source>looped for {length}{when}, up to {offset} off {way}.</source>
      <translation>hizo un bucle de {length}{when}, alejándose hasta {offset} de {way}.</translation>
    </message>
    <message>
      <source>marked as an outlier</source>
      <translation>marcado como atípico</translation>
    </message>
    <message>
      <source>mean gap to a representative</source>
      <translation>separación media a una representante</translation>
    </message>
    <message>
      <source>missing or unreadable time</source>
      <translation>tiempo ausente o ilegible</translation>
    </message>
    <message>
      <source>motionless</source>
      <translation>sin movimiento</translation>
    </message>
    <message>
      <source>network,graph,lanes,roads,fairways,volume,flow,count,map matching,map inference</source>
      <translation>red,grafo,vías,carreteras,canales de navegación,volumen,flujo,recuento,map matching,inferencia de mapas</translation>
    </message>
    <message>
      <source>no count</source>
      <translation>sin recuento</translation>
    </message>
    <message>
      <source>no data</source>
      <translation>sin datos</translation>
    </message>
    <message>
      <source>no geometry</source>
      <translation>sin geometría</translation>
    </message>
    <message>
      <source>no id</source>
      <translation>sin id</translation>
    </message>
    <message>
      <source>no key</source>
      <translation>sin clave</translation>
    </message>
    <message>
      <source>no like day in the other period</source>
      <translation>sin día equivalente en el otro periodo</translation>
    </message>
    <message>
      <source>no time</source>
      <translation>sin tiempo</translation>
    </message>
    <message>
      <source>no value in TRIP_FIELD</source>
      <translation>sin valor en TRIP_FIELD</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ninguno</translation>
    </message>
    <message>
      <source>north,north-east,east,south-east,south,south-west,west,north-west</source>
      <translation>norte,noreste,este,sureste,sur,suroeste,oeste,noroeste</translation>
    </message>
    <message>
      <source>objects</source>
      <translation>objetos</translation>
    </message>
    <message>
      <source>objects counted</source>
      <translation>objetos contados</translation>
    </message>
    <message>
      <source>objects: {count:,}</source>
      <translation>objetos: {count:,}</translation>
    </message>
    <message>
      <source>odd</source>
      <translation>anómalas</translation>
    </message>
    <message>
      <source>on a day that was left out</source>
      <translation>en un día excluido</translation>
    </message>
    <message>
      <source>on a route</source>
      <translation>en una ruta</translation>
    </message>
    <message>
      <source>only one fix</source>
      <translation>una sola posición</translation>
    </message>
    <message>
      <source>over {delay}</source>
      <translation>más de {delay}</translation>
    </message>
    <message>
      <source>p-value</source>
      <translation>Valor p</translation>
    </message>
    <message>
      <source>part days</source>
      <translation>días incompletos</translation>
    </message>
    <message>
      <source>partial: {count:,}</source>
      <translation>parciales: {count:,}</translation>
    </message>
    <message>
      <source>passages on the busiest link</source>
      <translation>pasos en el arco más transitado</translation>
    </message>
    <message>
      <source>per day</source>
      <translation>por día</translation>
    </message>
    <message>
      <source>placeholder position at 0, 0</source>
      <translation>posición de relleno en 0, 0</translation>
    </message>
    <message>
      <source>placeholder time in 1970</source>
      <translation>tiempo de relleno en 1970</translation>
    </message>
    <message>
      <source>places</source>
      <translation>lugares</translation>
    </message>
    <message>
      <source>points to path,points to lines,trips,split,stops,clean,spikes</source>
      <translation>puntos a ruta,puntos a líneas,viajes,dividir,paradas,depurar,saltos</translation>
    </message>
    <message>
      <source>poor accuracy</source>
      <translation>precisión baja</translation>
    </message>
    <message>
      <source>position spike</source>
      <translation>salto de posición</translation>
    </message>
    <message>
      <source>renames or lacks the fields {names}</source>
      <translation>cambia el nombre de los campos {names} o no los tiene</translation>
    </message>
    <message>
      <source>repeated row</source>
      <translation>fila repetida</translation>
    </message>
    <message>
      <source>route {number}</source>
      <translation>la ruta {number}</translation>
    </message>
    <message>
      <source>routes</source>
      <translation>rutas</translation>
    </message>
    <message>
      <source>sample,fewer lines,representative,thin,reduce,summarise,spaghetti,typical</source>
      <translation>muestra,menos líneas,representativa,aligerar,reducir,resumir,espagueti,típica</translation>
    </message>
    <message>
      <source>save and stop editing it, or close the program that has it open</source>
      <translation>guarde y termine su edición, o cierre el programa que lo tiene abierto</translation>
    </message>
    <message>
      <source>second place at the same time</source>
      <translation>segundo lugar al mismo tiempo</translation>
    </message>
    <message>
      <source>shorter than MIN_LENGTH</source>
      <translation>longitud inferior a MIN_LENGTH</translation>
    </message>
    <message>
      <source>slow</source>
      <translation>lenta</translation>
    </message>
    <message>
      <source>spread: {distance}</source>
      <translation>dispersión: {distance}</translation>
    </message>
    <message>
      <source>stale time</source>
      <translation>tiempo desactualizado</translation>
    </message>
    <message>
      <source>stop</source>
      <translation>parada</translation>
    </message>
    <message>
      <source>stopped on {way} for {duration}{when}.</source>
      <translation>se detuvo en {way} durante {duration}{when}.</translation>
    </message>
    <message>
      <source>stops</source>
      <translation>paradas</translation>
    </message>
    <message>
      <source>stops,stay points,places,dwell,origin,destination,od,flows,ports,terminals</source>
      <translation>paradas,puntos de estancia,lugares,permanencia,origen,destino,od,flujos,puertos,terminales</translation>
    </message>
    <message>
      <source>the usual way</source>
      <translation>la vía habitual</translation>
    </message>
    <message>
      <source>ticks</source>
      <translation>pulsos</translation>
    </message>
    <message>
      <source>track length on a link</source>
      <translation>longitud de trazas sobre un arco</translation>
    </message>
    <message>
      <source>traffic within {width} of it</source>
      <translation>tráfico a un máximo de {width} de ella</translation>
    </message>
    <message>
      <source>trajectories</source>
      <translation>trayectorias</translation>
    </message>
    <message>
      <source>trajectory,track,movement,gps,ais,ship,vehicle,flight,animal</source>
      <translation>trayectoria,traza,track,movimiento,gps,ais,barco,vehículo,vuelo,animal</translation>
    </message>
    <message>
      <source>trips from one to the next</source>
      <translation>viajes de una a la siguiente</translation>
    </message>
    <message>
      <source>try a GeoPackage elsewhere</source>
      <translation>pruebe con un GeoPackage en otra ubicación</translation>
    </message>
    <message>
      <source>up to {amount}</source>
      <translation>hasta {amount}</translation>
    </message>
    <message>
      <source>up to {delay}</source>
      <translation>hasta {delay}</translation>
    </message>
    <message>
      <source>up to {offset} off</source>
      <translation>hasta {offset} de distancia</translation>
    </message>
    <message>
      <source>used</source>
      <translation>en uso</translation>
    </message>
    <message>
      <source>visits</source>
      <translation>visitas</translation>
    </message>
    <message>
      <source>was fast on {way}{when}: {length} took {duration}, not the usual {usual}.</source>
      <translation>fue deprisa por {way}{when}: {length} en {duration}, cuando lo habitual es {usual}.</translation>
    </message>
    <message>
      <source>was off {way} for its first {length}{when}, by up to {offset}.</source>
      <translation>estuvo fuera de {way} en sus primeros {length}{when}, alejándose hasta {offset}.</translation>
    </message>
    <message>
      <source>was slow on {way}{when}: {length} took {duration}, not the usual {usual}.</source>
      <translation>fue despacio por {way}{when}: {length} en {duration}, cuando lo habitual es {usual}.</translation>
    </message>
    <message>
      <source>weekday with weekday</source>
      <translation>cada día de la semana con su igual</translation>
    </message>
    <message>
      <source>went a way of its own for {length}{when}.</source>
      <translation>siguió un camino propio durante {length}{when}.</translation>
    </message>
    <message>
      <source>went the wrong way along {way} for {length}{when}.</source>
      <translation>fue en sentido contrario por {way} durante {length}{when}.</translation>
    </message>
    <message>
      <source>whole route: {time}</source>
      <translation>ruta completa: {time}</translation>
    </message>
    <message>
      <source>with fewer</source>
      <translation>con descenso</translation>
    </message>
    <message>
      <source>with more</source>
      <translation>con aumento</translation>
    </message>
    <message>
      <source>with three visits or more</source>
      <translation>con tres visitas o más</translation>
    </message>
    <message>
      <source>working days with working days, and weekends day by day</source>
      <translation>laborables con laborables, y los fines de semana día a día</translation>
    </message>
    <message>
      <source>wrong way</source>
      <translation>sentido contrario</translation>
    </message>
    <message>
      <source>zone,geofence,polygon,visits,dwell,occupancy,density,grid,origin,destination,od</source>
      <translation>zona,geocerca,polígono,visitas,permanencia,ocupación,densidad,cuadrícula,origen,destino,od</translation>
    </message>
    <message>
      <source>zones</source>
      <translation>zonas</translation>
    </message>
    <message>
      <source>{count:,} fixes put an object in a second place at one time, and were skipped. Check that ID_FIELD tells all objects apart and that TIME_FIELD is fine enough.</source>
      <translation>{count:,} posiciones sitúan un objeto en un segundo lugar al mismo tiempo, y se omitieron. Compruebe que ID_FIELD distingue todos los objetos y que TIME_FIELD tiene suficiente resolución.</translation>
    </message>
    <message>
      <source>{count:,} lines have no time, as their M is missing, constant or falling.</source>
      <translation>{count:,} líneas no tienen tiempo, porque su valor M falta, es constante o decrece.</translation>
    </message>
    <message>
      <source>{count:,} others</source>
      <translation>{count:,} más</translation>
    </message>
    <message>
      <source>{count} ticks</source>
      <translation>{count} pulsos</translation>
    </message>
    <message>
      <source>{count} units</source>
      <translation>{count} unidades</translation>
    </message>
    <message>
      <source>{distance}/tick</source>
      <translation>{distance}/pulso</translation>
    </message>
    <message>
      <source>{low} – {high} votes</source>
      <translation>{low} – {high} votos</translation>
    </message>
    <message>
      <source>{names} needs a time at every fix: set TIME_FIELD for points, use lines with time as M, or leave it out.</source>
      <translation>{names} necesita un tiempo en cada posición: indique TIME_FIELD para puntos, use líneas con el tiempo como M u omítalo.</translation>
    </message>
    <message>
      <source>{name} holds dates: choose a field of numbers.</source>
      <translation>{name} contiene fechas: elija un campo numérico.</translation>
    </message>
    <message>
      <source>{name} holds no numbers: choose another field.</source>
      <translation>{name} no contiene números: elija otro campo.</translation>
    </message>
    <message>
      <source>{name} is '{value}': choose from {names}.</source>
      <translation>{name} es '{value}': elija entre {names}.</translation>
    </message>
    <message>
      <source>{name} is '{value}': give a plain number, such as 12.5.</source>
      <translation>{name} es '{value}': indique un número simple, como 12.5.</translation>
    </message>
    <message>
      <source>{name} is for points, and is ignored.</source>
      <translation>{name} es para puntos y se ignora.</translation>
    </message>
    <message>
      <source>{name} is {value}: give a value from {low:g} to {high:g}, or leave it out.</source>
      <translation>{name} es {value}: indique un valor de {low:g} a {high:g} u omítalo.</translation>
    </message>
    <message>
      <source>{number:,} of {count:,}.</source>
      <translation>{number:,} de {count:,}.</translation>
    </message>
    <message>
      <source>{outputs} could not be written ({cause}): {advice}.</source>
      <translation>No se pudo escribir {outputs} ({cause}): {advice}.</translation>
    </message>
    <message>
      <source>{output} is '{path}', which is not a file that can be written: choose another.</source>
      <translation>{output} es '{path}', que no es un archivo en el que se pueda escribir: elija otro.</translation>
    </message>
    <message>
      <source>{output} is a GPX file, which holds only points and lines: use a GeoPackage.</source>
      <translation>{output} es un archivo GPX, que solo admite puntos y líneas: use un GeoPackage.</translation>
    </message>
    <message>
      <source>{output} would delete the other layers in '{path}': choose a new file.</source>
      <translation>{output} eliminaría las demás capas de '{path}': elija un archivo nuevo.</translation>
    </message>
    <message>
      <source>{output} would replace a layer that is being edited: stop editing it.</source>
      <translation>{output} reemplazaría una capa que se está editando: termine la edición.</translation>
    </message>
    <message>
      <source>{output} would replace {name}: give it a file or a layer of its own.</source>
      <translation>{output} reemplazaría {name}: asígnele un archivo o una capa propios.</translation>
    </message>
    <message>
      <source>{output}: '{path}' {change}.</source>
      <translation>{output}: '{path}' {change}.</translation>
    </message>
    <message>
      <source>{parameter} and the tracks are not both on the Earth, so their coordinates are taken to be in the same system.</source>
      <translation>{parameter} y las trazas no están ambos georreferenciados, así que se supone que sus coordenadas están en el mismo sistema.</translation>
    </message>
    <message>
      <source>{parameter} is '{name}', which the layer lacks: choose from {names}.</source>
      <translation>{parameter} es '{name}', que no existe en la capa: elija entre {names}.</translation>
    </message>
    <message>
      <source>{parameter} is '{name}': give an IANA name, such as Europe/Berlin or America/New_York.</source>
      <translation>{parameter} es '{name}': indique un nombre IANA, como Europe/Berlin o America/New_York.</translation>
    </message>
    <message>
      <source>{parameter} needs from 1 to {most:,} features: check its filter.</source>
      <translation>{parameter} necesita de 1 a {most:,} objetos espaciales: compruebe su filtro.</translation>
    </message>
    <message>
      <source>{parameter} needs one shape or more, and a name for each if any has one.</source>
      <translation>{parameter} necesita una o más geometrías, y un nombre para cada una si alguna lo tiene.</translation>
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it into the Python that runs TrajSift (OSGeo4W Setup, your package manager, or: python -m pip install {package}), then restart.</source>
      <translation>{purpose} necesita el paquete de Python {package}. Instálelo en el Python que ejecuta TrajSift (OSGeo4W Setup, su gestor de paquetes o: python -m pip install {package}) y reinicie.</translation>
    </message>
    <message>
      <source>{purpose} needs the Python package {package}. Install it with: flatpak run --devel --command=pip3 org.qgis.qgis install {package} --user (then restart).</source>
      <translation>{purpose} necesita el paquete de Python {package}. Instálelo con: flatpak run --devel --command=pip3 org.qgis.qgis install {package} --user (y reinicie).</translation>
    </message>
    <message>
      <source>{share} of all</source>
      <translation>{share} del total</translation>
    </message>
    <message>
      <source>{share} of all track length, in orange ({drawn:,} stretches drawn), is on no link: too few tracks go that way. A lower MIN_COUNT or a larger WIDTH takes in more.</source>
      <translation>El {share} de la longitud total de las trazas, en naranja ({drawn:,} tramos dibujados), no está sobre ningún arco: pasan muy pocas trazas por ahí. Reducir MIN_COUNT o aumentar WIDTH abarca más.</translation>
    </message>
    <message>
      <source>{start} to {end}</source>
      <translation>de {start} a {end}</translation>
    </message>
    <message>
      <source>{time} a km</source>
      <translation>{time} por km</translation>
    </message>
    <message>
      <source>{time} a trip</source>
      <translation>{time} por viaje</translation>
    </message>
    <message>
      <source>{time} a unit</source>
      <translation>{time} por unidad</translation>
    </message>
    <message>
      <source>{title} in each {period}</source>
      <translation>{title} cada {period}</translation>
    </message>
    <message>
      <source>“{label}”</source>
      <translation>«{label}»</translation>
    </message>
  </context>
</TS>
