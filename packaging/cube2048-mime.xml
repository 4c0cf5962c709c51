<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cube2048">
    <comment>Cube 2048 game</comment>
    <comment xml:lang="es">Partida de Cube 2048</comment>
    <sub-class-of type="text/plain"/>
    <icon name="cube2048"/>
    <glob pattern="*.cube2048"/>
    <magic>
      <match type="string" offset="0" value="cube2048: "/>
    </magic>
  </mime-type>
</mime-info>
