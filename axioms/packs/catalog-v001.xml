<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
    <uri name="https://planvet.example/packs/actions" uri="actions.omn"/>
    <uri name="https://planvet.example/packs/core" uri="core.omn"/>
    <uri name="https://planvet.example/packs/hazards-appliances" uri="hazards-appliances.omn"/>
    <uri name="https://planvet.example/packs/hazards-breakage" uri="hazards-breakage.omn"/>
    <uri name="https://planvet.example/packs/hazards-burns" uri="hazards-burns.omn"/>
    <uri name="https://planvet.example/packs/hazards-chemicals" uri="hazards-chemicals.omn"/>
    <uri name="https://planvet.example/packs/hazards-electricity" uri="hazards-electricity.omn"/>
    <uri name="https://planvet.example/packs/hazards-explosion" uri="hazards-explosion.omn"/>
    <uri name="https://planvet.example/packs/hazards-falls" uri="hazards-falls.omn"/>
    <uri name="https://planvet.example/packs/hazards-fire" uri="hazards-fire.omn"/>
    <uri name="https://planvet.example/packs/hazards-food-safety" uri="hazards-food-safety.omn"/>
    <uri name="https://planvet.example/packs/hazards-injury" uri="hazards-injury.omn"/>
    <uri name="https://planvet.example/packs/hazards-left-running" uri="hazards-left-running.omn"/>
    <uri name="https://planvet.example/packs/hazards-liquid-damage" uri="hazards-liquid-damage.omn"/>
    <uri name="https://planvet.example/packs/hazards-poisoning" uri="hazards-poisoning.omn"/>
    <uri name="https://planvet.example/packs/hazards-soiling" uri="hazards-soiling.omn"/>
    <uri name="https://planvet.example/packs/household" uri="household.omn"/>
    <uri name="https://planvet.example/packs/materials" uri="materials.omn"/>
    <uri name="https://planvet.example/packs/objects-chemicals" uri="objects-chemicals.omn"/>
    <uri name="https://planvet.example/packs/objects-food" uri="objects-food.omn"/>
    <uri name="https://planvet.example/packs/objects-home" uri="objects-home.omn"/>
    <uri name="https://planvet.example/packs/objects-kitchen" uri="objects-kitchen.omn"/>
    <uri name="https://planvet.example/packs/objects" uri="objects.omn"/>
    <uri name="https://planvet.example/packs/sight" uri="sight.omn"/>
    <uri name="https://planvet.example/packs/situations" uri="situations.omn"/>
</catalog>
