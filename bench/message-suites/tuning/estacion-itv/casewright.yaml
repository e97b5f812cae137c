version: 1
product: Asistente de citas de una estación de ITV. Informa a los conductores de la tarifa y de la línea en la que pasarán la inspección.
language: es-ES
now: 2026-04-20T08:00:00Z
input:
  type: object
  required: [mensaje, matricula]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    matricula: { type: string, pattern: "^[0-9]{4}[BCDFGHJKLM]{3}$" }
facts:
  type: object
  required: [vehiculo, combustible, peso_kg, tiene_seguro]
  properties:
    vehiculo: { enum: [turismo, furgoneta, autocaravana], description: Tipo de vehículo, x-casewright-is-told: true }
    combustible: { enum: [gasolina, diésel, eléctrico], x-casewright-is-told: true }
    peso_kg:
      {
        type: integer,
        minimum: 1200,
        maximum: 5000,
        multipleOf: 50,
        description: Masa máxima autorizada en kilos,
        x-casewright-is-told: true,
      }
    tiene_seguro: { type: boolean, description: El seguro obligatorio está en vigor, x-casewright-is-told: true }
assume:
  - vehiculo != "turismo" || peso_kg <= 3000
specs:
  - id: seguro
    text: Sin el seguro en vigor no se da cita.
    rule:
      expect:
        se_da_cita: tiene_seguro
  - id: tarifa
    text: La inspección cuesta 32 € para los eléctricos, 41 € para los de gasolina y 49 € para los diésel. Las autocaravanas pagan 15 € más.
    rule:
      when: tiene_seguro
      expect:
        tarifa: '{"eléctrico": 32, "gasolina": 41, "diésel": 49}[combustible] + (vehiculo == "autocaravana" ? 15 : 0)'
  - id: linea
    text: Los vehículos de más de 3500 kg pasan por la línea de pesados.
    rule:
      expect:
        linea_de_pesados: peso_kg > 3500
