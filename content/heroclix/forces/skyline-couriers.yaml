version: 1
name: Skyline Couriers
summary: 300 points. Fast and fragile, with a reserve on the sideline.
figures: [quickstep, kestrel, hoist, dispatch, blink, pigeon]
sideline: [rookie]
