import type { ExampleCustomer } from './example-customer.js';

export const es: ExampleCustomer[] = [
  {
    agent: 'Chat del taller de un fabricante de bicicletas, que las repara en garantía.',
    who: 'ciclista',
    things: 'bici bicicleta',
    names: [
      ['Las bicis de carretera con óxido no están cubiertas.', 'oxidada (yes or no)', 'La bici está oxidada'],
      ['No soldamos cuadros de carbono.', 'material (acero, carbono)', 'El material del cuadro'],
    ],
    joined: {
      notes: [
        '¿Pueden reparar mi bici en garantía?',
        'Compré la bici el 2 de marzo de 2025.',
        'La bici tiene la horquilla doblada.',
        'No he tenido ningún accidente con la bici.',
      ],
      message:
        'Hola, compré mi bici el 2 de marzo de 2025 y tiene la horquilla doblada. No he tenido ningún accidente con ella. ¿Pueden repararla en garantía?',
    },
    requests: [
      [
        'La reparación es gratuita durante 24 meses desde la compra, salvo en caso de accidente.',
        'reparacion cubierta',
        '¿Pueden reparar mi bici en garantía?',
        'Quisiera que reparen mi bici en garantía.',
      ],
    ],
    eitherOr: ['La bici tiene un golpe o un arañazo en el cuadro.', 'La bici tiene un golpe en el cuadro.'],
    yesOrNo: [
      [
        'El cliente ha tenido un accidente con la bicicleta',
        'He tenido un accidente con la bici.',
        'No he tenido ningún accidente con la bici.',
      ],
    ],
    bare: ['Con luces', 'Mi bici tiene luces.', 'Mi bici no tiene luces.'],
    values: [
      [
        'fecha compra (Día de la compra): 2 de marzo de 2025 (past)',
        '¿Cuándo hizo la compra?',
        'La compra la hice el 2 de marzo de 2025.',
      ],
      [
        'gasto (Lo que el ciclista pagó por las piezas, en euros): 84',
        '¿Cuánto pagó por las piezas?',
        'Pagué 84 euros por las piezas.',
      ],
    ],
  },
  {
    agent: 'Asistente de una escuela de esquí, que confirma inscripciones o las pasa a un monitor.',
    who: 'padre',
    things: 'esquís',
    names: [
      ['Inscribimos a niños a partir de 5 años.', 'edad (a number)', 'La edad del niño'],
      ['Quien no tenga casco debe alquilarlo.', 'tiene casco (yes or no)', 'El niño tiene casco'],
    ],
    joined: {
      notes: [
        'Quisiera inscribir a mi hijo en un curso de esquí.',
        'El niño tiene 7 años.',
        'El niño tiene seguro.',
        'Quiero la clase a primera hora.',
      ],
      message:
        '¡Buenas! Quisiera inscribir a mi hijo en un curso de esquí, con clase a primera hora. Tiene 7 años y tiene seguro.',
    },
    requests: [
      [
        'Inscribimos a niños a partir de 5 años, si tienen seguro.',
        'inscrito',
        '¿Puedo inscribir a mi hijo en un curso de esquí?',
        'Quisiera inscribir a mi hijo en un curso de esquí.',
      ],
    ],
    yesOrNo: [
      ['El esquiador puede cargar los esquís', 'Puedo cargar los esquís.', 'No puedo cargar los esquís.'],
      ['has insurance', 'Tengo seguro.', 'No tengo seguro.'],
      ['Lleva su propio casco', 'Llevo mi propio casco.', 'No llevo mi propio casco.'],
      [
        'Si los padres escribieron al monitor sobre la alergia',
        'Escribimos al monitor sobre la alergia.',
        'No escribimos al monitor sobre la alergia.',
      ],
    ],
    bare: ['Principiante', 'Mi hijo es principiante.', 'Mi hijo no es principiante.'],
    values: [
      ['estatura (Estatura del niño, en cm): 120', '¿Cuánto mide su hijo?', 'Mi hijo mide 120 cm.'],
      [
        'turno (Cuándo quiere el alumno la clase): primera hora',
        '¿Cuándo quiere la clase?',
        'Quiero la clase a primera hora.',
      ],
    ],
  },
  {
    agent: 'Oficina de un puerto deportivo, que alquila amarres y reserva la grúa.',
    who: 'armador',
    things: 'amarre grúa',
    names: [
      [
        'Un amarre se alquila por 3 meses como mínimo, o 6 si es un catamarán.',
        'meses de amarre (a number)',
        'Cuántos meses de amarre quiere el armador',
      ],
      ['La grúa es gratis para los socios.', 'socio (yes or no)', 'El armador es socio'],
    ],
    reworded: [
      'Hola, ¿cuáles son las tarifas de su puerto?',
      'Buenas, ¿me pueden decir cuáles son las tarifas de su puerto?',
    ],
    requests: [
      [
        'La grúa cuesta 8 euros por metro, y nada para los socios.',
        'tarifa grua',
        '¿Cuánto me costaría usar la grúa?',
        'Quisiera saber cuánto cuesta usar la grúa.',
      ],
      [
        'La reserva de un amarre caduca a los 30 días sin señal.',
        'reserva vigente',
        '¿Sigue en pie la reserva de mi amarre?',
        'Quisiera comprobar si mi amarre sigue reservado.',
      ],
    ],
    yesOrNo: [
      [
        'Alguien del grupo es menor de edad',
        'Uno de nosotros es menor de edad.',
        'Ninguno de nosotros es menor de edad.',
      ],
    ],
    bare: ['Is member', 'Soy socio.', 'No soy socio.'],
    values: [
      ['member id: P2207', '¿Cuál es su número de socio?', 'Mi número de socio es P2207.'],
      ['tipo amarre: pantalán', '¿Qué tipo de amarre quiere?', 'Quiero un amarre de pantalán.'],
    ],
  },
  {
    agent:
      'Asistente interno de una empresa de andamios. Los planificadores describen un trabajo y les dice si pueden asumirlo.',
    who: 'planificador',
    things: 'andamio',
    requests: [
      [
        'Un trabajo se acepta si faltan al menos 5 días. Si no, pasa al encargado.',
        'accion',
        '¿Puedo aceptar este trabajo?',
        'Quisiera saber si puedo aceptar este trabajo.',
      ],
    ],
    yesOrNo: [
      ['incluir red de seguridad', 'Quiero incluir la red de seguridad.', 'No quiero incluir la red de seguridad.'],
    ],
    values: [
      ['pared (Tipo de pared pintada): ladrillo', '¿Qué tipo de pared es?', 'Es una pared de ladrillo.'],
      [
        'fecha trabajo: 8 de enero de 2031 (still to come)',
        '¿Cuándo es el trabajo?',
        'El trabajo es el 8 de enero de 2031.',
      ],
      [
        'balcones (Balcones en la fachada): 0',
        '¿Cuántos balcones hay en la fachada?',
        'No hay ningún balcón en la fachada.',
      ],
    ],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    who: 'customer',
    things: 'fotos',
    names: [
      ['Repetimos gratis las copias con arañazos.', 'arañazos (yes or no)', 'Las copias tienen arañazos'],
      [
        'Devolvemos el dinero si el cliente ya ha escrito al encargado.',
        'encargado avisado (yes or no)',
        'El cliente ha avisado al encargado',
      ],
      ['Repetimos hasta 20 copias rotas.', 'prints affected (a number)', 'El número de copias afectadas'],
    ],
    requests: [
      [
        'Faded prints are done again. Torn ones are refunded within 14 days.',
        'outcome',
        '¿Qué solución me dan para el problema con mis fotos?',
        'Quisiera poner una reclamación por mis fotos.',
      ],
    ],
    eitherOr: ['Las fotos están borrosas, rotas o mal cortadas.', 'Las fotos están borrosas.'],
    yesOrNo: [],
    values: [
      ['defect: colours faded', '¿Qué les pasa a sus fotos?', 'Los colores están apagados.'],
      ['dias desde recogida: 12', '¿Hace cuántos días lo recogió?', 'Lo recogí hace 12 días.'],
      ['copias (Número de copias del pedido): 1', '¿Cuántas copias tiene su pedido?', 'Mi pedido tiene solo 1 copia.'],
    ],
  },
  {
    agent: 'Chat de una empresa que afina y traslada pianos.',
    who: 'dueño',
    things: 'piano ayudantes',
    names: [
      [
        'La afinación se reserva con 5 días de antelación.',
        'fecha deseada (a date)',
        'La fecha deseada para la afinación',
      ],
      ['No trasladamos un piano que se haya mojado.', 'seco (yes or no)', 'El piano está seco'],
      [
        'Cobramos un recargo si la casa nueva tiene escalera de caracol.',
        'acceso (ascensor, escalera de caracol)',
        'El acceso a la casa nueva',
      ],
    ],
    joined: {
      notes: [
        '¿Tendré que pagar un suplemento por el traslado de mi piano?',
        'El piano es un piano de cola.',
        'La planta es la 3.',
        'El edificio no tiene ascensor.',
      ],
      message:
        '¿Tendré que pagar un suplemento por el traslado de mi piano de cola? Está en la planta 3 y el edificio no tiene ascensor. Gracias.',
    },
    requests: [
      [
        'A partir del tercer piso se cobra un suplemento, salvo que haya ascensor.',
        'se cobra suplemento',
        '¿Tendré que pagar un suplemento por el traslado de mi piano?',
        'Quisiera saber si el traslado de mi piano lleva suplemento.',
      ],
      [
        'La afinación a domicilio es gratuita hasta un año después de un traslado.',
        'afinacion gratuita',
        '¿Me afinan el piano gratis?',
        'Quisiera que me afinen el piano gratis.',
      ],
    ],
    yesOrNo: [
      ['Tiene teclas rotas', 'Tiene teclas rotas.', 'No tiene teclas rotas.'],
      ['El personal tendría que afinar el piano', 'Habría que afinar mi piano.', 'No habría que afinar mi piano.'],
    ],
    bare: ['Se ha mojado', 'Mi piano se ha mojado.', 'Mi piano no se ha mojado.'],
    values: [
      ['motivo: mudanza', '¿Por qué motivo?', 'Es por una mudanza.'],
      [
        'mozos (Cuántos de los ayudantes hay que contratar): 3',
        '¿A cuántos de los ayudantes quiere contratar?',
        'Quiero contratar a 3 de los ayudantes.',
      ],
    ],
  },
];
