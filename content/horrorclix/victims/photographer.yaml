version: 1
name: Photographer
icon: photo-camera
speed: 5
