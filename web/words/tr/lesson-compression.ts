import type { compression as english } from '../en/lesson-compression.js';

export const compression: Record<keyof typeof english, string> = {
  'lab.quantize.title': 'Kuantizasyon: daha az bit',
  'lab.quantize.text':
    'Bir float, çaydanlığa gerekenden çok daha hassastır. Öyleyse her konumu bir ızgaraya oturtup küçük tam sayılar saklayalım; eski boyutuna da node getirsin.',
  'lab.quantize.try': 'Farkı görene kadar bit azaltın.',
  'lab.quantize.f32': '32 bit float',
  'lab.quantize.f32.note': 'Özgün hâli: konum başına {stride} bayt. Çaydanlığın genişliği {width} birim.',
  'lab.quantize.i16': '16 bit tam sayı',
  'lab.quantize.i16.note':
    'Dolgu dahil konum başına {stride} bayt. Hiçbir vertex {error} birimden fazla kaymadı; gözle fark edilmiyor.',
  'lab.quantize.i8': '8 bit tam sayı',
  'lab.quantize.i8.note':
    'Konum başına {stride} bayt. Vertex’ler {error} birime kadar kayıyor ve çizgiler titremeye başlıyor.',
  'form.stored': '0. satır, {type} olarak',
  'form.scale': 'Node’un ölçeği',
  'form.position': 'Konum',

  'lab.codecs.title': 'Sıkıştırma: daha az tekrar',
  'lab.codecs.text':
    'Komşu vertex’ler birbirine çok benzer; codec’ler bundan yararlanır. meshopt her bufferView’u ayrı ayrı, Draco ise bütün bir primitive’i sıkıştırır.',
  'lab.codecs.try':
    'Dört dosya arasında geçiş yapın. Boyutu ve zinciri izleyin; çaydanlıkta bir fark yakalamaya çalışın.',
  'lab.codecs.floats': 'Float',
  'lab.codecs.floats.note': '{size:bytes} ve en kısa zincir: baytlar okunmaya hazır.',
  'lab.codecs.quantized': 'Kuantize',
  'lab.codecs.quantized.note': 'Boyut {share:percent} düzeyinde, hata en çok {error} birim. Yeni adım, node’un ölçeği.',
  'lab.codecs.meshopt': 'meshopt',
  'lab.codecs.meshopt.note':
    'Boyut {share:percent} düzeyinde. Çözülünce aynı kuantize konumlar geri geliyor; bu yüzden hata yine {error} birim. meshopt hızlı çözülmek ve gzip ile daha da küçülmek üzere tasarlanmıştır.',
  'lab.codecs.draco': 'Draco',
  'lab.codecs.draco.note':
    'Boyut {share:percent} düzeyinde, hata en çok {error} birim. Draco kuantizasyonu kendi içinde yapar ve float’ları kendi seçtiği sırayla geri verir.',
  'form.sizes': 'Dosya boyutu',
  'form.size': '{size:bytes}',
  'form.steps': 'Baytlardan konumlara',
  'form.bytes': 'buffer',
  'form.decode': '+ {codec} çöz',
  'form.read': 'accessor ile oku',
  'form.scaled': '+ node ile ölçekle',
  'form.done': 'konumlar',

  'lab.skip.title': 'Hiçbir adım atlanamaz',
  'lab.skip.text':
    'Böyle dosyalar, kullandıkları uzantıları `extensionsRequired` altında sayar. Bu listeye bakmayan loader da bir şeyler okur, ama doğru sayıları değil.',
  'lab.skip.try': 'Adımları sırayla atlayın.',
  'lab.skip.none': 'Hiçbiri',
  'lab.skip.none.note': 'Çözüldü, filtrelendi, okundu ve ölçeklendi: iki taraf da aynı.',
  'lab.skip.scale': 'Node’un ölçeği',
  'lab.skip.scale.note':
    'Şekil kusursuz ama {times} kat büyük; şu an içindesiniz. Uzaklaşmak için “Sizinkini sığdır” düğmesine basın.',
  'lab.skip.meshopt': 'meshopt çözücüsü',
  'lab.skip.meshopt.note': 'Sıkıştırılmış baytlar gürültüye benzer; konum diye okununca da gürültü çizer.',
  'lab.skip.filter': 'meshopt filtresi',
  'lab.skip.filter.note':
    'Her normal iki sayıya katlanmıştı; onları filtre geri açar. Filtre olmayınca şekil doğru ama ışık yanlış; en çok da burada, arka tarafta.',
  'lab.skip.draco': 'Draco çözücüsü',
  'lab.skip.draco.note':
    'Akış bütün satırlara yetmeyecek kadar kısa; baytları da float olarak anlamsız. Burada `bufferView` bulamayan bir loader, sıfır okuyup hiçbir şey çizmeyebilir de.',
};
