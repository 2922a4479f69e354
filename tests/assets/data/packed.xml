<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="packed.png">
  <SubTexture name="run_1.png" x="0" y="0" width="2" height="3" rotated="true"
              frameX="-1" frameY="0" frameWidth="5" frameHeight="3" pivotX="1" pivotY="3"/>
  <SubTexture name="box.png" x="2" y="0" width="3" height="3"/>
  <SubTexture name="run_0.png" x="3" y="1" width="1" height="1"/>
</TextureAtlas>
